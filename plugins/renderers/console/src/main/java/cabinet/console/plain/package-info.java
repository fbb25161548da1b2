/** The {@code plain} renderer: lines of text, for pipes, IDE consoles and screen readers. */
package cabinet.console.plain;
