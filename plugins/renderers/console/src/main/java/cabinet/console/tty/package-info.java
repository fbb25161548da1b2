/** The terminal as a device: its modes, size, signals and bytes. Only this package knows JLine. */
package cabinet.console.tty;
