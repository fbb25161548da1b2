package cabinet.ui.lists;

import cabinet.api.scene.Colour;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One row of a list.
 *
 * @param choose what Enter or a click does; null if the row only informs
 * @param adjust what left (-1) and right (1) do
 */
public record Item(
    String label,
    String value,
    Colour colour,
    @Nullable Runnable choose,
    @Nullable IntConsumer adjust) {
  private static final String PAGE = "›";

  public static Item of(String label, String value, Runnable choose) {
    return new Item(label, value, Colour.MUTED, choose, null);
  }

  /** Returns a row that opens another screen, on the right arrow too. */
  public static Item page(String label, Runnable open) {
    return of(label, PAGE, open);
  }

  boolean isPage() {
    return value.equals(PAGE);
  }

  public static Item info(String label, String value) {
    return new Item(label, value, Colour.ACCENT, null, null);
  }

  /** Returns a row whose value steps through some choices. */
  public static Item choice(String label, String value, List<String> all, Consumer<String> set) {
    IntConsumer step =
        by -> set.accept(all.get(Math.floorMod(all.indexOf(value) + by, all.size())));
    return adjustable(label, value, () -> step.accept(1), step);
  }

  public static Item adjustable(String label, String value, Runnable choose, IntConsumer adjust) {
    return new Item(label, "‹ " + value + " ›", Colour.ACCENT, choose, adjust);
  }

  public Item showing(String other) {
    return new Item(label, other, colour, choose, adjust);
  }

  public Item in(Colour other) {
    return new Item(label, value, other, choose, adjust);
  }
}
