package cabinet.awt.paint;

import java.awt.Rectangle;

/**
 * A mark in a picture.
 *
 * @param mark what to paint
 * @param area its bounds, less whatever is clipped off
 */
public record Placed(Mark mark, Rectangle area) {}
