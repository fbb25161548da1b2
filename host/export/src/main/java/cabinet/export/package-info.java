/**
 * Compiles activities and the page's own classes into one HTML file.
 *
 * <p>TeaVM runs whatever plugins and macros its class loader finds, so nothing that is compiled is
 * ever on a class path. It reaches TeaVM as bytes, through {@link cabinet.export.CompilerInput}.
 */
package cabinet.export;
