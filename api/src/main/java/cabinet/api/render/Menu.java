package cabinet.api.render;

import cabinet.api.scene.Colour;
import cabinet.api.scene.Stage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A list that the host shows: its menus, forms, questions and help. The renderer scrolls it to keep
 * the selected row in view.
 *
 * @param place where it stands
 * @param title its heading
 * @param text sentences above the rows, which wrap and may be empty
 * @param rows its rows
 * @param selected the index of the row to keep in view, highlighted if it has an action
 */
public record Menu(Place place, String title, String text, List<Row> rows, int selected) {
  /** Copies the list. */
  public Menu {
    rows = List.copyOf(rows);
  }

  /** Where a menu stands. */
  public enum Place {
    /** In a column left of the stage, which is then a preview and always shrinks to fit. */
    BESIDE,
    /** In a box over the dimmed scene, whose banner and prompt are then not shown. */
    OVER
  }

  /**
   * What makes a {@link Row} a card in a grid of pictures. The row's label is its name, and the
   * row's value its caption.
   *
   * @param picture its thumbnail, which is null if it has none or that is not ready
   * @param badge a word for a corner of the picture, such as {@code Continue}, or else empty
   * @param progress how much of it is done, from 0 to 1, for a bar; negative for no bar
   * @since 1.1
   */
  public record Poster(@Nullable Stage picture, String badge, double progress) {}

  /**
   * One row of a menu.
   *
   * @param label the text at its left
   * @param value the text at its right, which may be empty
   * @param colour the colour of the value
   * @param action what a click on it sends, which is empty if it only informs
   */
  public record Row(String label, String value, Colour colour, String action) {
    /**
     * A value between ‹ and › can be stepped. For the pointer on the first of those marks, a
     * renderer may send the row's action followed by a space and this word.
     *
     * @since 1.1
     */
    public static final String LESS = "less";

    /**
     * The same for the second mark.
     *
     * @since 1.1
     */
    public static final String MORE = "more";
  }
}
