package cabinet.ui.lists;

import cabinet.api.Direction;
import cabinet.api.render.Frame;
import cabinet.api.render.Hint;
import cabinet.api.render.Input;
import cabinet.api.render.Menu;
import cabinet.ui.seat.Seat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A list whose first rows are posters. A display that can lays those out as a grid, and the arrow
 * keys follow it; any other shows the list beside the selected row's picture.
 */
public abstract class GridScreen extends ListScreen {
  /** Pictures are made for this many rows of the grid above and below the selection. */
  private static final int ROWS_NEAR = 5;

  protected GridScreen(Seat seat) {
    super(seat);
  }

  protected abstract int posterCount();

  /** Returns a row's poster, which needs a picture only if it is near enough to be seen. */
  protected abstract Menu.Poster poster(int index, boolean near);

  protected final boolean isGrid() {
    return seat.columns() > 1;
  }

  @Override
  public Frame.Builder frame() {
    Frame.Builder frame = super.frame();
    if (!seat.display().isLive()) {
      return frame;
    }
    int count = posterCount();
    int centre = Math.min(selected, count - 1);
    int reach = isGrid() ? ROWS_NEAR * seat.columns() : 0;
    List<Menu.Poster> posters = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      posters.add(poster(i, Math.abs(i - centre) <= reach));
    }
    return frame.posters(posters);
  }

  @Override
  public void key(Input.KeyDown key, boolean repeat) {
    Direction way = isGrid() ? direction(key.key()) : null;
    if (way == null) {
      super.key(key, repeat);
    } else if (way.rows() == 0) {
      selected = Math.max(0, Math.min(items().size() - 1, selected + way.cols()));
    } else {
      move(way.rows(), false);
    }
  }

  private static @Nullable Direction direction(String key) {
    return switch (key) {
      case "up", "w", "k" -> Direction.UP;
      case "down", "s", "j" -> Direction.DOWN;
      case "left", "a", "h" -> Direction.LEFT;
      case "right", "d", "l" -> Direction.RIGHT;
      default -> null;
    };
  }

  /** The rows that have no poster stand together under the grid, as its last row. */
  @Override
  protected void move(int by, boolean wraps) {
    int count = posterCount();
    int columns = seat.columns();
    if (!isGrid() || count == 0 || wraps) {
      super.move(by, wraps);
    } else if (selected >= count) {
      selected = by < 0 ? (count - 1) / columns * columns : selected;
    } else if (by > 0 && selected / columns == (count - 1) / columns) {
      selected = items().size() > count ? count : selected;
    } else {
      int rows = Math.max(-3, Math.min(3, by));
      selected = Math.max(selected % columns, Math.min(count - 1, selected + rows * columns));
    }
  }

  @Override
  protected boolean previews() {
    return !isGrid();
  }

  protected final Hint moveHint() {
    return new Hint(isGrid() ? "←↑↓→" : "↑↓", "Move", "");
  }
}
