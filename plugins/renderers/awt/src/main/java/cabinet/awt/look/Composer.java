package cabinet.awt.look;

import cabinet.api.render.Frame;
import cabinet.api.render.Menu;
import cabinet.api.render.Theme;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Node;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Stage;
import cabinet.awt.paint.Mapping;
import java.awt.Rectangle;
import java.util.List;

/** Sets out whole frames, one after another. It remembers what is gliding, playing and scrolled. */
public final class Composer {
  /** The width of a new window, where a point is one of the window's own pixels. */
  public static final int WIDTH = 960;

  /** The height of a new window. */
  public static final int HEIGHT = 680;

  /** The least room, in points, that the layout is made for. Smaller windows get smaller points. */
  private static final double LEAST_WIDTH = 600;

  private static final double LEAST_HEIGHT = 420;

  private Nodes nodes = new Nodes(Theme.DARK);
  private Glides glides = new Glides();
  private Effects effects = new Effects();
  private MenuView menus = new MenuView();

  /** Creates one. */
  public Composer() {}

  /** Starts effects at a time in milliseconds. */
  public void play(List<Effect> started, double now) {
    effects.start(started, now);
  }

  /** Returns whether the last frame would look different a moment later. */
  public boolean isMoving() {
    return glides.isMoving() || effects.isPlaying();
  }

  /** Makes the next frame independent of those before. */
  void forget() {
    glides = new Glides();
    effects = new Effects();
    menus = new MenuView();
  }

  /**
   * Sets out a frame as it is at a time.
   *
   * @param width the width in device pixels
   * @param height the height in device pixels
   * @param density the display's scale
   * @param now the time in milliseconds, from any start
   */
  public Layout compose(Frame frame, int width, int height, double density, double now) {
    if (!nodes.theme().equals(frame.theme())) {
      nodes = new Nodes(frame.theme());
    }
    double point = density * pointSize(width / density, height / density);
    Layout layout = new Layout();
    Rectangle all = new Rectangle(width, height);
    Sheet sheet = new Sheet(frame, layout, new Mapping(0, 0, point, point), all);
    Box window = sheet.at().back(all);
    sheet.fill(window.inset(-1 / point), 0, Colour.BACKGROUND);

    Box page = window.inset(window.height() < 560 ? Space.LARGE : Space.WIDE);
    Box hints = Space.strip(page, page.height() - Footer.HINTS_HEIGHT, Footer.HINTS_HEIGHT);
    Box message = Space.strip(hints, -Footer.MESSAGE_HEIGHT, Footer.MESSAGE_HEIGHT);
    double top = Header.HEIGHT + Space.LARGE;
    Box body = Space.strip(page, top, message.y() - page.y() - top);

    Header.draw(sheet, Space.strip(page, 0, Header.HEIGHT));
    Menu menu = frame.menu().orElse(null);
    boolean beside = menu != null && menu.place() == Menu.Place.BESIDE;
    scene(sheet, layout, menu != null && beside ? menus.beside(sheet, menu, body) : body, now);
    if (menu != null && !beside) {
      sheet.veil(window, 0);
      menus.over(sheet, menu, Space.strip(page, 0, message.y() - page.y()));
    }
    Footer.message(sheet, message);
    Footer.hints(sheet, hints);
    return layout;
  }

  /** Text grows more slowly than the window, and stays legible for as long as it fits. */
  private static double pointSize(double width, double height) {
    double share = Math.min(width / WIDTH, height / HEIGHT);
    double size = Math.pow(share, share > 1 ? 0.8 : 0.35);
    return Math.min(size, Math.min(width / LEAST_WIDTH, height / LEAST_HEIGHT));
  }

  private void scene(Sheet sheet, Layout layout, Box body, double now) {
    Frame frame = sheet.frame();
    Scene scene = frame.scene();
    double asking = scene.prompt().isPresent() ? PromptView.HEIGHT + Space.LARGE : 0;
    Box room = Space.strip(body, 0, body.height() - asking);
    Panel panel = Panel.arrange(sheet, nodes, room);
    List<Node> standing = glides.advance(scene.stage(), now);

    Camera centred = camera(sheet, panel.stageRoom(room), now);
    Box unmoved = panel.around(StageView.well(sheet, centred));
    double rise = (unmoved.centre().y() - room.centre().y()) * sheet.at().down();
    Camera camera = centred.moved(0, (int) -Math.round(rise));
    Box well = StageView.well(sheet, camera);
    layout.stage(camera);

    StageView.ground(sheet, camera);
    Sheet onStage = sheet.inner(camera.at(), camera.port());
    nodes.draw(onStage, standing);
    effects.draw(onStage, now);
    StageView.finish(sheet, camera);
    panel.draw(sheet, well);

    if (!isMenu(frame, Menu.Place.OVER)) {
      if (scene.prompt().isPresent()) {
        Box group = panel.around(well);
        double width = Math.max(group.width(), Math.min(room.width(), LEAST_WIDTH));
        Box field = Box.around(group.centre(), width, group.height());
        PromptView.draw(
            sheet,
            scene.prompt().get(),
            Space.strip(field, group.height() + Space.LARGE, PromptView.HEIGHT));
      }
      if (scene.banner().isPresent()) {
        BannerView.draw(sheet, scene.banner().get(), well, room);
      }
    }
  }

  private Camera camera(Sheet sheet, Box room, double now) {
    Frame frame = sheet.frame();
    Stage stage = frame.scene().stage();
    Rectangle pixels = sheet.at().snap(room.inset(StageView.RIM));
    return stage.fit() == Stage.Fit.FOLLOW && !isMenu(frame, Menu.Place.BESIDE)
        ? Camera.following(stage, glides.followed(now), pixels, sheet.at().across())
        : Camera.fitting(stage, frame.view(), pixels);
  }

  private static boolean isMenu(Frame frame, Menu.Place place) {
    return frame.menu().isPresent() && frame.menu().get().place() == place;
  }
}
