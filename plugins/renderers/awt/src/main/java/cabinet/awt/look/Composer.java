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
    List<Node> standing = glides.advance(scene.stage(), now);
    Camera camera;
    Box well;
    Box group;
    if (isMenu(frame, Menu.Place.BESIDE)) {
      group = room;
      well = Shelf.draw(sheet, nodes, room);
      camera =
          Camera.fitting(scene.stage(), frame.view(), sheet.at().snap(well.inset(StageView.RIM)));
    } else {
      Panel panel = Panel.arrange(sheet, nodes, room);
      camera = camera(sheet, panel, room, now);
      well = StageView.well(sheet, camera);
      group = panel.around(well);
      panel.draw(sheet, well);
    }
    layout.stage(camera);

    StageView.ground(sheet, well);
    Sheet onStage = sheet.inner(camera.at(), camera.port());
    nodes.draw(onStage, standing);
    effects.draw(onStage, now);
    StageView.finish(sheet, camera);

    if (scene.prompt().isPresent() && !isMenu(frame, Menu.Place.OVER)) {
      double width = Math.max(group.width(), Math.min(room.width(), LEAST_WIDTH));
      Box above = Box.around(group.centre(), width, group.height());
      Box field = Space.strip(above, group.height() + Space.LARGE, PromptView.HEIGHT);
      PromptView.draw(sheet, scene.prompt().get(), field);
    }
    if (scene.banner().isPresent() && !isMenu(frame, Menu.Place.OVER)) {
      BannerView.draw(sheet, scene.banner().get(), well, room);
    }
  }

  /** Aims at the stage so that it and its cards together stand in the middle of a room. */
  private Camera camera(Sheet sheet, Panel panel, Box room, double now) {
    Stage stage = sheet.frame().scene().stage();
    Rectangle pixels = sheet.at().snap(panel.stageRoom(room).inset(StageView.RIM));
    Camera centred =
        stage.fit() == Stage.Fit.FOLLOW
            ? Camera.following(stage, glides.followed(now), pixels, sheet.at().across())
            : Camera.fitting(stage, sheet.frame().view(), pixels);
    Box group = panel.around(StageView.well(sheet, centred));
    return centred.raised(
        (int) Math.round((group.centre().y() - room.centre().y()) * sheet.at().down()));
  }

  private static boolean isMenu(Frame frame, Menu.Place place) {
    return frame.menu().isPresent() && frame.menu().get().place() == place;
  }
}
