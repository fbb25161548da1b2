/**
 * The window renderer. {@code window} owns the screen, keyboard and mouse; {@code look} turns a
 * frame into marks; {@code paint} turns marks into pixels.
 */
package cabinet.awt;
