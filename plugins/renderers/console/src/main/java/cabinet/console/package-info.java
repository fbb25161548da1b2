/**
 * The {@code console} renderer. The {@code screen} and {@code stage} packages draw a frame on a
 * grid, {@code cells} turns the grid into escape sequences, and {@code tty} writes them. The {@code
 * input} package decodes the bytes that {@code tty} reads.
 */
package cabinet.console;
