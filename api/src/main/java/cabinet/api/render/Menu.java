package cabinet.api.render;

import cabinet.api.scene.Colour;
import java.util.List;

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
   * One row of a menu.
   *
   * @param label the text at its left
   * @param value the text at its right, which may be empty
   * @param colour the colour of the value
   * @param action what a click on it sends, which is empty if it only informs
   */
  public record Row(String label, String value, Colour colour, String action) {}
}
