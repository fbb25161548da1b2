/** {@code cabinet new} and {@code cabinet pack}. */
package cabinet.tools.authoring;
