package cabinet.api.scene;

import java.util.List;

/** One item of the panel beside the stage. Activities add them through the {@link Canvas}. */
public sealed interface Card {
  /** Returns its heading, which may be empty. */
  String label();

  /**
   * A value that stands out, such as a score.
   *
   * @param label its heading
   * @param text the value
   * @param colour the colour of the value
   */
  record Figure(String label, String text, Colour colour) implements Card {}

  /**
   * A bar.
   *
   * @param label its heading
   * @param share how full it is, from 0 to 1
   * @param text the same in words or digits
   * @param colour the colour of the bar
   */
  record Meter(String label, double share, String text, Colour colour) implements Card {}

  /**
   * A small picture, such as the next piece.
   *
   * @param label its heading
   * @param stage the picture
   */
  record Preview(String label, Stage stage) implements Card {}

  /**
   * Buttons, which flow into rows.
   *
   * @param label its heading
   * @param buttons the buttons, in order
   */
  record Buttons(String label, List<Button> buttons) implements Card {
    /** Copies the list. */
    public Buttons {
      buttons = List.copyOf(buttons);
    }
  }

  /**
   * A few sentences, which wrap. A line break in them starts a new line, and a tab in a line puts
   * the rest of it at the right edge.
   *
   * @param label its heading
   * @param text the sentences
   * @param colour their colour
   */
  record Note(String label, String text, Colour colour) implements Card {}
}
