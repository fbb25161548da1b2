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
import cabinet.awt.paint.PixelTransform;
import cabinet.awt.paint.Rectangle;
import java.util.List;

/**
 * Lays out successive frames as display lists. Between frames it keeps the state of animations and
 * the menu's scroll position.
 */
public final class Composer {
  /** The width of a new window. At this size, one point is one logical pixel. */
  public static final int WIDTH = 960;

  /** The height of a new window. */
  public static final int HEIGHT = 680;

  /** The smallest size, in points, that the layout supports. In a smaller window, points shrink. */
  private static final double LEAST_WIDTH = 600;

  private static final double LEAST_HEIGHT = 420;

  private NodeView nodes = new NodeView(Theme.DARK);
  private TileAnimator animator = new TileAnimator();
  private EffectAnimator effects = new EffectAnimator();
  private MenuView menus = new MenuView();
  private HintTiming hintTiming = new HintTiming(false);

  /** Creates a composer with no animation running. */
  public Composer() {}

  /** Starts effects at a time in milliseconds. */
  public void play(List<Effect> started, double now) {
    effects.start(started, now);
  }

  /**
   * Returns whether an animation is running, so that the last frame must be composed again soon.
   */
  public boolean isMoving() {
    return animator.isMoving() || effects.isPlaying();
  }

  /**
   * Clears the animation and scroll state, so that the next frame does not depend on earlier ones.
   */
  void reset() {
    animator = new TileAnimator();
    effects = new EffectAnimator();
    menus = new MenuView();
    hintTiming = new HintTiming(true);
  }

  /**
   * Lays out a frame as it looks at a given time.
   *
   * @param width the width in device pixels
   * @param height the height in device pixels
   * @param density the display's scale
   * @param now the time in milliseconds, from any start
   */
  public DisplayList compose(Frame frame, int width, int height, double density, double now) {
    if (!nodes.theme().equals(frame.theme())) {
      nodes = new NodeView(frame.theme());
    }
    double point = density * pointSize(width / density, height / density);
    DisplayList displayList = new DisplayList();
    Rectangle all = new Rectangle(width, height);
    DrawContext context =
        new DrawContext(frame, displayList, new PixelTransform(0, 0, point, point), all);
    Box window = context.transform().inverse(all);
    context.fill(window.inset(-1 / point), 0, Colour.BACKGROUND);

    Box page = window.inset(window.height() < 560 ? Spacing.LARGE : Spacing.WIDE);
    Box hints = Spacing.strip(page, page.height() - Footer.HINTS_HEIGHT, Footer.HINTS_HEIGHT);
    Box message = Spacing.strip(hints, -Footer.MESSAGE_HEIGHT, Footer.MESSAGE_HEIGHT);
    double top = Header.HEIGHT + Spacing.LARGE;
    Box body = Spacing.strip(page, top, message.y() - page.y() - top);

    Box bar = Spacing.strip(message, -SeekBarView.HEIGHT, SeekBarView.HEIGHT);
    if (frame.seekBar().isPresent()) {
      body = Spacing.strip(body, 0, body.height() - SeekBarView.HEIGHT - Spacing.MEDIUM);
    }
    Menu menu = frame.menu().orElse(null);
    boolean beside = menu != null && menu.place() == Menu.Place.BESIDE;
    boolean fills = frame.scene().stage().fillsWindow() && !beside;
    if (fills) {
      fillingScene(context, displayList, body, now);
      seekBar(context, bar);
    } else {
      hintTiming = new HintTiming(false);
      Header.draw(context, Spacing.strip(page, 0, Header.HEIGHT));
      seekBar(context, bar);
      Box room = menu != null && beside ? menus.beside(context, menu, body) : body;
      scene(context, displayList, room, now);
    }
    nodes.endFrame();
    if (menu != null && !beside) {
      context.dimAndBlock(window, 0);
      menus.over(context, menu, Spacing.strip(page, 0, message.y() - page.y()));
    }
    Footer.message(context, message);
    if (!fills || hintTiming.shows(frame)) {
      Footer.hints(context, hints, fills);
    }
    return displayList;
  }

  private static void seekBar(DrawContext context, Box box) {
    if (context.frame().seekBar().isPresent()) {
      SeekBarView.draw(context, context.frame().seekBar().get(), box);
    }
  }

  /**
   * Returns the size of a point. It scales less than the window does, so that text stays legible in
   * a small window and leaves the stage more room in a large one.
   */
  private static double pointSize(double width, double height) {
    double share = Math.min(width / WIDTH, height / HEIGHT);
    double size = Math.pow(share, share > 1 ? 0.8 : 0.35);
    return Math.min(size, Math.min(width / LEAST_WIDTH, height / LEAST_HEIGHT));
  }

  private void scene(DrawContext context, DisplayList displayList, Box body, double now) {
    Frame frame = context.frame();
    Scene scene = frame.scene();
    double asking = scene.prompt().isPresent() ? PromptView.HEIGHT + Spacing.LARGE : 0;
    Box room = Spacing.strip(body, 0, body.height() - asking);
    List<Node> standing = animator.advance(scene.stage(), now);
    Camera camera;
    Box border;
    Box group;
    if (isMenu(frame, Menu.Place.BESIDE)) {
      group = room;
      border = CardRows.draw(context, nodes, room);
      camera =
          Camera.fitting(
              scene.stage(),
              frame.view(),
              context.transform().snap(border.inset(StageView.PADDING)));
    } else {
      PanelLayout panel = PanelLayout.arrange(context, nodes, room);
      camera = camera(context, panel, room, now);
      border = StageView.border(context, camera);
      group = panel.around(border);
      panel.draw(context, border);
    }
    displayList.stage(camera);

    StageView.drawBackground(context, border);
    stage(context, camera, standing, now);
    StageView.roundCorners(context, camera);
    StageView.drawHighlights(context, camera);

    if (scene.prompt().isPresent() && !isMenu(frame, Menu.Place.OVER)) {
      double width = Math.max(group.width(), Math.min(room.width(), LEAST_WIDTH));
      Box above = Box.around(group.centre(), width, group.height());
      Box field = Spacing.strip(above, group.height() + Spacing.LARGE, PromptView.HEIGHT);
      PromptView.draw(context, scene.prompt().get(), field);
    }
    if (scene.banner().isPresent() && !isMenu(frame, Menu.Place.OVER)) {
      BannerView.draw(context, scene.banner().get(), border, room);
    }
  }

  /**
   * Draws a stage as large as the window allows, with the banner and the prompt in an area on it.
   */
  private void fillingScene(DrawContext context, DisplayList displayList, Box body, double now) {
    Scene scene = context.frame().scene();
    List<Node> standing = animator.advance(scene.stage(), now);
    Camera camera = centred(context, context.clip(), now);
    displayList.stage(camera);
    context.fill(context.transform().inverse(camera.viewport()), 0, Colour.STAGE);
    stage(context, camera, standing, now);
    StageView.drawHighlights(context, camera);
    if (isMenu(context.frame(), Menu.Place.OVER)) {
      return;
    }
    if (scene.banner().isPresent()) {
      Box beyondEdges = context.transform().inverse(context.clip()).inset(-StageView.RADIUS);
      BannerView.draw(context, scene.banner().get(), beyondEdges, body);
    }
    if (scene.prompt().isPresent()) {
      Box strip = Spacing.strip(body, body.height() - PromptView.HEIGHT, PromptView.HEIGHT);
      Box field = Box.around(strip.centre(), Math.min(strip.width(), LEAST_WIDTH), strip.height());
      PromptView.draw(context, scene.prompt().get(), field);
      context.blockPointer(field);
    }
  }

  private void stage(DrawContext context, Camera camera, List<Node> standing, double now) {
    DrawContext onStage = context.inner(camera.transform(), camera.viewport());
    nodes.draw(onStage, standing);
    effects.draw(onStage, now);
  }

  private Camera centred(DrawContext context, Rectangle pixels, double now) {
    Stage stage = context.frame().scene().stage();
    return stage.fit() == Stage.Fit.FOLLOW
        ? Camera.following(stage, animator.followed(now), pixels, context.transform().across())
        : Camera.fitting(stage, context.frame().view(), pixels);
  }

  /** Positions the stage so that it and its cards, taken together, are centred in an area. */
  private Camera camera(DrawContext context, PanelLayout panel, Box room, double now) {
    Rectangle pixels = context.transform().snap(panel.stageRoom(room).inset(StageView.PADDING));
    Camera centred = centred(context, pixels, now);
    Box group = panel.around(StageView.border(context, centred));
    return centred.raised(
        (int) Math.round((group.centre().y() - room.centre().y()) * context.transform().down()));
  }

  private static boolean isMenu(Frame frame, Menu.Place place) {
    return frame.menu().isPresent() && frame.menu().get().place() == place;
  }
}
