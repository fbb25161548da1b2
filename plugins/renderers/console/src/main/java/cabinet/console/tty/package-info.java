/**
 * The terminal as a device: its modes, size, signals and bytes. Only this package uses JLine's
 * terminal and native code.
 */
package cabinet.console.tty;
