/**
 * The {@code console} renderer. A frame goes from {@code screen} and {@code stage} through {@code
 * cells} to {@code tty}; bytes come back from {@code tty} through {@code input}.
 */
package cabinet.console;
