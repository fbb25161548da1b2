package cabinet.api.scene;

import java.util.ArrayList;
import java.util.List;

/** One line of text in a box: real characters in a terminal, and a fitted font in a window. */
public final class Text extends Value implements Node {
  /** Where text stands in its box. */
  public enum Align {
    /** At the left edge. */
    LEFT,
    /** In the middle. */
    CENTRE,
    /** At the right edge. */
    RIGHT
  }

  private final String text;
  private final Box box;
  private final Colour colour;
  private final Align align;
  private final boolean bold;

  private Text(String text, Box box, Colour colour, Align align, boolean bold) {
    this.text = text;
    this.box = box;
    this.colour = colour;
    this.align = align;
    this.bold = bold;
  }

  /** Returns centred text. In a window its size follows the height of the box. */
  public static Text of(String text, Box box, Colour colour) {
    return new Text(text, box, colour, Align.CENTRE, false);
  }

  /** Returns it at another place in its box. */
  public Text aligned(Align align) {
    return new Text(text, box, colour, align, bold);
  }

  /** Returns it in bold. */
  public Text bold() {
    return new Text(text, box, colour, align, true);
  }

  /**
   * Returns it as lines of a height, from the top of its box, for {@link Canvas#addAll}. A line
   * holds two characters for each line height of its width, so a height of 1 suits a terminal. Text
   * that does not fit ends in "…".
   *
   * @since 1.1
   */
  public List<Text> wrapped(double lineHeight) {
    if (!(lineHeight > 0)) {
      throw new IllegalArgumentException("a line cannot be " + lineHeight + " high");
    }
    int columns = Math.max(1, (int) (2 * box.width() / lineHeight + 1e-9));
    int rows = Math.max(1, (int) (box.height() / lineHeight + 1e-9));
    List<Text> lines = new ArrayList<>();
    for (String line : Wrapping.lines(text, columns, rows)) {
      Box place = new Box(box.x(), box.y() + lines.size() * lineHeight, box.width(), lineHeight);
      lines.add(new Text(line, place, colour, align, bold));
    }
    return lines;
  }

  /** Returns what it says. */
  public String text() {
    return text;
  }

  @Override
  public Box box() {
    return box;
  }

  /** Returns its colour. */
  public Colour colour() {
    return colour;
  }

  /** Returns where it stands in its box. */
  public Align align() {
    return align;
  }

  /** Returns whether it is bold. */
  public boolean isBold() {
    return bold;
  }

  @Override
  public Text moved(double right, double down) {
    return new Text(text, box.moved(right, down), colour, align, bold);
  }

  @Override
  Object[] parts() {
    return new Object[] {text, box, colour, align, bold};
  }
}
