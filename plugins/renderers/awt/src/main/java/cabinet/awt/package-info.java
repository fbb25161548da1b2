/**
 * The window renderer. The {@code look} package lays a frame out as a display list of <i>marks</i>,
 * which are drawing primitives such as a rectangle or a line of text. The {@code paint} package
 * rasterises marks, and {@code window} owns the window, keyboard and mouse.
 */
package cabinet.awt;
