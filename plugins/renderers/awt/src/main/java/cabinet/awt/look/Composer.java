package cabinet.awt.look;

import cabinet.api.render.Frame;
import cabinet.api.render.Menu;
import cabinet.api.render.Theme;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Effect;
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

  private static final double LEAST_PREVIEW = 150;

  private NodeView nodes = new NodeView(Theme.DARK);
  private SceneView scenes = new SceneView();
  private GridView grid = new GridView();
  private MenuView menus = new MenuView();
  private HintTiming hintTiming = new HintTiming(false);

  /** Creates a composer with no animation running. */
  public Composer() {}

  /** Starts effects at a time in milliseconds. */
  public void play(List<Effect> started, double now) {
    scenes.play(started, now);
  }

  /**
   * Returns whether an animation is running, so that the last frame must be composed again soon.
   */
  public boolean isMoving() {
    return scenes.isMoving();
  }

  /**
   * Lays out a frame by itself, whatever came before. The effects that start with it are shown a
   * third of the way through.
   */
  public DisplayList still(Frame frame, int width, int height) {
    scenes = new SceneView();
    grid = new GridView();
    menus = new MenuView();
    hintTiming = new HintTiming(true);
    play(frame.effects(), 0);
    return compose(frame, width, height, 1, EffectAnimator.MILLIS / 3);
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
    double point = density * Page.pointSize(width / density, height / density);
    DisplayList displayList = new DisplayList();
    Rectangle all = new Rectangle(width, height);
    DrawContext context =
        new DrawContext(frame, displayList, new PixelTransform(0, 0, point, point), all);
    Box window = context.transform().inverse(all);
    context.fill(window.inset(-1 / point), 0, Colour.BACKGROUND);

    Page page = Page.of(window);
    Menu menu = frame.menu().orElse(null);
    boolean beside = menu != null && menu.place() == Menu.Place.BESIDE;
    Stage stage = frame.scene().stage();
    boolean fills = stage.fillsWindow() && !beside;
    boolean blank = fills && menu != null && stage.nodes().isEmpty();
    Box body = page.body();
    if (frame.seekBar().isPresent()) {
      body = Spacing.strip(body, 0, body.height() - SeekBarView.HEIGHT - Spacing.MEDIUM);
    }
    if (!fills) {
      hintTiming = new HintTiming(false);
    }
    boolean isGrid = beside && !frame.posters().isEmpty();
    if (!fills || blank) {
      Header.draw(context, page.header(), menu != null && isGrid ? menu.title() : "");
    }
    if (menu != null && isGrid) {
      scenes.skip(now);
      displayList.columns(grid.draw(context, nodes, menu, page));
    } else if (menu != null && beside) {
      Box room = menus.beside(context, menu, body, page.isNarrow());
      if (room.height() < LEAST_PREVIEW) {
        scenes.skip(now);
      } else {
        scenes.preview(context, nodes, page, room, now);
      }
    } else if (blank) {
      scenes.skip(now);
      Hues.stacks(context, Spacing.strip(window, 0, page.hints().y() - Spacing.MEDIUM));
    } else if (fills) {
      scenes.filling(context, nodes, page, body, now);
    } else {
      scenes.framed(context, nodes, page, body, now);
    }
    nodes.endFrame();
    if (frame.seekBar().isPresent()) {
      Box bar = Spacing.strip(page.message(), -SeekBarView.HEIGHT, SeekBarView.HEIGHT);
      SeekBarView.draw(context, frame.seekBar().get(), bar);
    }
    Box hints = page.hints();
    if (fills && !blank) {
      hints = Spacing.left(hints, hints.width() - Header.best(context, hints));
    }
    if (menu != null && !beside) {
      if (!blank) {
        context.dimAndBlock(window, 0);
      }
      menus.over(context, menu, page.dialog());
    }
    Footer.message(context, page.message());
    if (!fills || hintTiming.shows(frame)) {
      Footer.hints(context, hints, fills && !blank);
    }
    return displayList;
  }
}
