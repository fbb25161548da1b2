package cabinet.ui.lists;

import cabinet.api.Action;
import cabinet.api.render.Frame;
import cabinet.api.render.Highlight;
import cabinet.api.render.Hint;
import cabinet.api.render.Input;
import cabinet.api.render.Menu;
import cabinet.ui.seat.Screen;
import cabinet.ui.seat.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A screen that is a list. Its rows are made afresh for each frame, so they are never stale. */
public abstract class ListScreen implements Screen {
  private static final int PAGE = 10;
  private static final int SCROLL = 3;
  private static final String ROW = ":row ";
  protected static final String BACK = ":back";

  protected final Seat seat;
  protected int selected;
  private @Nullable String hovered;

  protected ListScreen(Seat seat) {
    this.seat = seat;
  }

  protected abstract List<Item> items();

  /** Returns all of the frame but the list. */
  protected abstract Frame.Builder backdrop();

  protected abstract String heading();

  protected String text() {
    return "";
  }

  protected Menu.Place place() {
    return Menu.Place.BESIDE;
  }

  protected List<Hint> hints() {
    List<Hint> hints = new ArrayList<>(List.of(new Hint("↑↓", "Move", "")));
    List<Item> items = items();
    if (!items.isEmpty() && items.get(selected).adjust() != null) {
      hints.add(new Hint("←→", "Change", ""));
    }
    if (!items.isEmpty() && items.get(selected).choose() != null) {
      hints.add(new Hint("Enter", "Choose", ""));
    }
    hints.add(new Hint("Esc", "Back", BACK));
    return hints;
  }

  protected void back() {
    seat.remove(this);
  }

  /** Takes a key that the list has no use for. */
  protected void otherKey(String key) {
    if (key.equals("q")) {
      back();
    }
  }

  /** Takes a click on a hint or a button. */
  protected void command(String action) {
    if (action.equals(BACK)) {
      back();
    }
  }

  @Override
  public Frame.Builder frame() {
    List<Item> items = items();
    selected = Math.max(0, Math.min(selected, items.size() - 1));
    List<Menu.Row> rows = new ArrayList<>();
    for (Item item : items) {
      String action = item.choose() == null ? "" : ROW + rows.size();
      rows.add(new Menu.Row(item.label(), item.value(), item.colour(), action));
    }
    return backdrop()
        .menu(new Menu(place(), heading(), text(), rows, selected))
        .hints(hints())
        .focus(Highlight.NONE)
        .hover(new Highlight(null, hovered));
  }

  @Override
  public void key(Input.KeyDown key, boolean repeat) {
    switch (key.key()) {
      case "up", "shift-tab", "w", "k" -> move(-1, !repeat);
      case "down", "tab", "s", "j" -> move(1, !repeat);
      case "pageup" -> move(-PAGE, false);
      case "pagedown" -> move(PAGE, false);
      case "home" -> selected = 0;
      case "end" -> selected = items().size() - 1;
      case "left", "a", "h" -> adjust(-1);
      case "right", "d", "l" -> adjust(1);
      default -> {
        if (repeat) {
          return;
        } else if (key.key().equals("enter") || key.key().equals("space")) {
          choose(selected);
        } else if (key.key().equals("esc")) {
          back();
        } else {
          otherKey(key.key());
        }
      }
    }
  }

  /** A list that only informs has no highlight to follow, so it moves several rows at a time. */
  protected void move(int by, boolean wraps) {
    List<Item> items = items();
    if (items.stream().allMatch(item -> item.choose() == null)) {
      selected += Math.abs(by) == 1 ? by * SCROLL : by;
      return;
    }
    int size = items.size();
    int next =
        wraps ? Math.floorMod(selected + by, size) : Math.max(0, Math.min(size - 1, selected + by));
    // Headings are passed over. With only headings beyond, a key that does not wrap turns back.
    for (int way = Integer.signum(by); items.get(next).choose() == null; ) {
      way = !wraps && (next + way < 0 || next + way >= size) ? -way : way;
      next = Math.floorMod(next + way, size);
    }
    selected = next;
  }

  private void adjust(int by) {
    List<Item> items = items();
    IntConsumer adjust = items.isEmpty() ? null : items.get(selected).adjust();
    if (adjust != null) {
      adjust.accept(by);
    } else if (by > 0 && !items.isEmpty() && items.get(selected).isPage()) {
      choose(selected);
    }
  }

  private void choose(int index) {
    List<Item> items = items();
    Runnable choose = index < items.size() ? items.get(index).choose() : null;
    if (choose != null) {
      selected = index;
      choose.run();
    }
  }

  /** A line is a row's number or the start of its label. An empty one goes back. */
  @Override
  public void line(String text) {
    String typed = text.strip();
    List<Item> items = items();
    int byLabel = -1;
    for (int i = 0, number = 0; i < items.size() && !typed.isEmpty(); i++) {
      if (items.get(i).choose() == null) {
        continue;
      }
      if (typed.equals(Integer.toString(++number))) {
        choose(i);
        return;
      } else if (byLabel < 0
          && items.get(i).label().regionMatches(true, 0, typed, 0, typed.length())) {
        byLabel = i;
      }
    }
    if (typed.equals("quit") || typed.equals("q")) {
      seat.quit();
    } else if (byLabel >= 0) {
      choose(byLabel);
    } else if (typed.isEmpty() || typed.equals("back")) {
      back();
    } else {
      seat.notice("Type a number from the list, back or quit.");
    }
  }

  @Override
  public void on(Input input) {
    if (!(input instanceof Input.Pointer pointer)) {
      return;
    }
    String action = pointer.action();
    hovered = action;
    Action onRow =
        Action.of(action != null && action.startsWith(ROW) ? Action.of(action).text() : "-1");
    // A browser sends the action back, so it may be anything.
    int row = onRow.name().matches("[0-9]{1,9}") ? Integer.parseInt(onRow.name()) : -1;
    switch (pointer.gesture()) {
      case WHEEL_UP -> move(-1, false);
      case WHEEL_DOWN -> move(1, false);
      case PRESS -> {
        if (row >= 0 && row < items().size() && !onRow.text().isEmpty()) {
          selected = row;
          adjust(onRow.text().equals(Menu.Row.LESS) ? -1 : 1);
        } else if (row >= 0) {
          click(row);
        } else if (action != null) {
          command(action);
        }
      }
      case SECOND_PRESS -> {
        if (row >= 0 && row < items().size()) {
          selected = row;
          secondClick();
        }
      }
      default -> {}
    }
  }

  /** Takes a right click on the row that is now selected. */
  protected void secondClick() {
    adjust(-1);
  }

  /** Returns whether a first click on a row only shows it, and a second chooses it. */
  protected boolean previews() {
    return false;
  }

  protected final void click(int row) {
    if (previews() && row != selected) {
      selected = row;
    } else {
      choose(row);
    }
  }
}
