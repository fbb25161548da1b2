/** The host's side of {@code cabinet export}. The compiler itself is in {@code host/export}. */
package cabinet.tools.export;
