package cabinet.ui.lists;

import cabinet.api.render.Frame;
import cabinet.api.render.Menu;
import cabinet.ui.seat.Seat;
import java.util.function.Supplier;

/** A list in a box over another screen. */
public abstract class Overlay extends ListScreen {
  private final Supplier<Frame.Builder> behind;
  private final String heading;

  protected Overlay(Seat seat, Supplier<Frame.Builder> behind, String heading) {
    super(seat);
    this.behind = behind;
    this.heading = heading;
  }

  @Override
  protected final Frame.Builder backdrop() {
    return behind.get();
  }

  @Override
  protected final String heading() {
    return heading;
  }

  @Override
  protected final Menu.Place place() {
    return Menu.Place.OVER;
  }
}
