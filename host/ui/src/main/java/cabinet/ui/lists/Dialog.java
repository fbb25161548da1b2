package cabinet.ui.lists;

import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.ui.seat.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A question or a piece of news, in a box over another screen. Any answer closes it. */
public final class Dialog extends Overlay {
  private final String text;
  private final List<Item> items = new ArrayList<>();

  public Dialog(Seat seat, Supplier<Frame.Builder> behind, String heading, String text) {
    super(seat, behind, heading);
    this.text = text;
  }

  /** Returns a piece of news with one way on. */
  public static Dialog news(
      Seat seat, Supplier<Frame.Builder> behind, String heading, String text) {
    return new Dialog(seat, behind, heading, text).answer("OK", () -> {});
  }

  public Dialog answer(String label, Runnable then) {
    return row(
        Item.of(
            label,
            "",
            () -> {
              back();
              then.run();
            }));
  }

  /** Adds a row. The first that can be chosen is the one that is selected. */
  public Dialog row(Item item) {
    if (item.choose() != null && items.stream().allMatch(earlier -> earlier.choose() == null)) {
      selected = items.size();
    }
    items.add(item);
    return this;
  }

  @Override
  protected List<Item> items() {
    return items;
  }

  @Override
  protected String text() {
    return text;
  }

  @Override
  protected void otherKey(String key) {
    if (items.stream().allMatch(item -> item.choose() == null)) {
      back();
    }
  }

  @Override
  public void key(Input.KeyDown key, boolean repeat) {
    if (key.key().equals("enter") && !repeat && items.get(selected).choose() == null) {
      back();
    } else {
      super.key(key, repeat);
    }
  }
}
