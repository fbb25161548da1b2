package cabinet.ui.play;

import cabinet.api.render.Frame;
import cabinet.api.render.Menu;
import cabinet.match.GameRequest;
import cabinet.match.profile.ConsentNeeded;
import cabinet.ui.lists.Item;
import cabinet.ui.lists.ListScreen;
import cabinet.ui.lists.Scenes;
import cabinet.ui.seat.Screen;
import cabinet.ui.seat.Seat;
import java.util.ArrayList;
import java.util.List;

/**
 * Asks what another person's game may do, before it starts. The safe answer comes first, so that an
 * Enter too many allows nothing.
 */
final class PermissionScreen extends ListScreen {
  private final GameLauncher launcher;
  private final GameRequest request;
  private final IfSaved ifSaved;
  private final String heading;
  private final String text;
  private final List<Item> items = new ArrayList<>();

  private PermissionScreen(
      Seat seat,
      GameLauncher launcher,
      GameRequest request,
      IfSaved ifSaved,
      String heading,
      String text) {
    super(seat);
    this.launcher = launcher;
    this.request = request;
    this.ifSaved = ifSaved;
    this.heading = heading;
    this.text = text;
  }

  static Screen aboutTrust(
      Seat seat,
      GameLauncher launcher,
      GameRequest request,
      IfSaved ifSaved,
      Permissions.Question question) {
    String text =
        "This game's code reaches for "
            + question.reaches()
            + (question.obstacle() == null
                ? ". Confined, it gets none of that, and parts of it may not work."
                : ". Cabinet cannot keep it from that, since " + question.obstacle() + ".")
            + " Trusted, it can do anything that you can.";
    PermissionScreen screen =
        new PermissionScreen(seat, launcher, request, ifSaved, "Do you trust it?", text);
    if (question.obstacle() == null) {
      screen.answer("Play it confined", () -> question.answer().accept(false));
    }
    screen.items.add(Item.of("Leave", "", screen::back));
    screen.answer("Trust it", () -> question.answer().accept(true));
    return screen;
  }

  static Screen aboutFile(
      Seat seat,
      GameLauncher launcher,
      GameRequest request,
      IfSaved ifSaved,
      ConsentNeeded.Question question) {
    PermissionScreen screen =
        new PermissionScreen(seat, launcher, request, ifSaved, question.heading(), question.text());
    screen.answer(question.no(), () -> question.answer(false));
    screen.answer(question.yes(), () -> question.answer(true));
    return screen;
  }

  private void answer(String label, Runnable decide) {
    items.add(
        Item.of(
            label,
            "",
            () -> {
              decide.run();
              launcher.openInPlaceOf(this, request, ifSaved);
            }));
  }

  @Override
  protected List<Item> items() {
    return items;
  }

  @Override
  protected Frame.Builder backdrop() {
    return Frame.of(request.activity().info().title(), Scenes.emblem());
  }

  @Override
  protected String heading() {
    return heading;
  }

  @Override
  protected String text() {
    return text;
  }

  @Override
  protected Menu.Place place() {
    return Menu.Place.OVER;
  }
}
