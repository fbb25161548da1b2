package cabinet.awt.paint;

/**
 * A mark with the area that it may paint.
 *
 * @param mark what to paint
 * @param area its bounds, less whatever is clipped off
 */
public record ClippedMark(Mark mark, Rectangle area) {}
