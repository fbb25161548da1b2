/**
 * Lays out a frame as a display list. Sizes are in points, which a {@link
 * cabinet.awt.look.DrawContext} converts to device pixels. Start reading at {@link
 * cabinet.awt.look.Composer}.
 */
package cabinet.awt.look;
