/**
 * The look of the product: where each part of a frame stands, and which marks show it. Sizes are in
 * points, which a {@link cabinet.awt.look.Sheet} turns into pixels. Start at {@link
 * cabinet.awt.look.Composer}.
 */
package cabinet.awt.look;
