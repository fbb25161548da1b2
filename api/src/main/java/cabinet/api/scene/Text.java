package cabinet.api.scene;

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
  Object[] parts() {
    return new Object[] {text, box, colour, align, bold};
  }
}
