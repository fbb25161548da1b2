package cabinet.awt.paint;

/** A back end's own font, for the characters that {@link Lettering} lacks. */
public interface SystemFont {
  /** Returns whether the machine has any font at all. */
  boolean exists();

  /** Returns whether some of a line runs from right to left, so that it must be set as a whole. */
  boolean reorders(String text);

  /** Returns the width of a line at a size of 1. */
  double width(String text, boolean bold);
}
