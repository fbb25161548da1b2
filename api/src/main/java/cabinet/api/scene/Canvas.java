package cabinet.api.scene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Records a scene. What is drawn later stands in front.
 *
 * <pre>{@code
 * public void draw(Canvas canvas) {
 *   canvas.stage(16, 9);
 *   canvas.add(Shape.oval(ball, Colour.YELLOW));
 *   canvas.figure("Score", score);
 * }
 * }</pre>
 *
 * <p>A stage of up to 26 × 18 units, with a panel and a prompt, fits an 80 × 23 terminal at full
 * size. With no prompt it may be 20 high, and with a panel of only figures, 38 × 18.
 */
public final class Canvas {
  private final List<Node> nodes = new ArrayList<>();
  private final List<Card> panel = new ArrayList<>();
  private final List<String> description = new ArrayList<>();
  private double width = 20;
  private double height = 15;
  private Stage.Fit fit = Stage.Fit.SHRINK;
  private Point followed = new Point(0, 0);
  private String title = "";
  private String status = "";
  private @Nullable Prompt prompt;
  private @Nullable Banner banner;
  private @Nullable Point camera;
  private boolean throughCamera;
  private boolean fillsWindow;
  private double pixelsPerUnit;
  private String cancel = "";

  /** Creates an empty one, with a stage of 20 × 15. */
  public Canvas() {}

  /** Sets the size of the stage. Where it is too big for a terminal, it shrinks. */
  public void stage(double width, double height) {
    if (!(width > 0 && height > 0 && Double.isFinite(width * height))) {
      throw new IllegalArgumentException("a stage cannot be " + width + " by " + height);
    }
    this.width = width;
    this.height = height;
  }

  /** Has a stage that is too big scroll to keep a point in view. */
  public void follow(Point point) {
    fit = Stage.Fit.FOLLOW;
    followed = point;
  }

  /** Has a stage that is too big pause the game and ask for more room. */
  public void keepWhole() {
    fit = Stage.Fit.WHOLE;
  }

  /** Lets the player zoom and pan the stage. */
  public void allowZoom() {
    fit = Stage.Fit.ZOOM;
  }

  /**
   * Has a window show the stage at a true size, until the player zooms or fits it. It also {@link
   * #allowZoom allows zooming}, since the window may be too small. A terminal ignores the size.
   *
   * @since 1.1
   */
  public void pixelsPerUnit(double pixels) {
    allowZoom();
    pixelsPerUnit = pixels;
  }

  /**
   * Gives the stage the whole window or terminal. The header and the panel are then not shown, so
   * draw the score on the stage.
   *
   * @since 1.1
   */
  public void fillWindow() {
    fillsWindow = true;
  }

  /**
   * Makes the stage a view of a larger world, centred on a point as far as the world's edges allow.
   * Call it after {@link #stage}. What is added from now on is placed in the world, and left out if
   * it cannot be seen.
   *
   * <p>It may be called again, for layers that move at different speeds. Effects, and the points of
   * a control that follows the pointer, are in the world of the last call.
   *
   * @since 1.1
   */
  public void camera(Point centre, Box world) {
    camera =
        new Point(
            edge(centre.x(), width, world.x(), world.width()),
            edge(centre.y(), height, world.y(), world.height()));
    throughCamera = true;
  }

  /** Returns where a view begins along one axis. A world smaller than the view is centred in it. */
  private static double edge(double centre, double view, double start, double world) {
    double spare = world - view;
    return spare <= 0
        ? start + spare / 2
        : Math.max(start, Math.min(start + spare, centre - view / 2));
  }

  /**
   * Has what is added from now on stay still on the stage, wherever the {@link #camera} is.
   *
   * @since 1.1
   */
  public void overlay() {
    throughCamera = false;
  }

  /**
   * Returns the part of the world that the {@link #camera} sees, or else the box of the stage.
   *
   * @since 1.1
   */
  public Box view() {
    Point corner = throughCamera && camera != null ? camera : new Point(0, 0);
    return new Box(corner.x(), corner.y(), width, height);
  }

  /** Puts a shape, tile, text, bitmap or target on the stage. */
  public void add(Node node) {
    if (!throughCamera) {
      nodes.add(node);
      return;
    }
    Box view = view();
    if (node.box().inset(-reach(node)).hits(view)) {
      nodes.add(node.moved(0 - view.x(), 0 - view.y()));
    }
  }

  /** Returns how far a node may be drawn outside its box. */
  private static double reach(Node node) {
    if (node instanceof Tile) {
      return Math.max(node.box().width(), node.box().height());
    }
    return node instanceof Shape shape ? shape.stroke() : 0;
  }

  /**
   * Puts several nodes on the stage, in order.
   *
   * @since 1.1
   */
  public void addAll(List<? extends Node> nodes) {
    for (Node node : nodes) {
      add(node);
    }
  }

  /** Adds a labelled value to the panel. */
  public void figure(String label, Object value) {
    figure(label, value, Colour.TEXT);
  }

  /** Adds a labelled value in a colour to the panel. */
  public void figure(String label, Object value, Colour colour) {
    panel.add(new Card.Figure(label, String.valueOf(value), colour));
  }

  /** Adds a bar to the panel, filled to a share from 0 to 1, with the same in words. */
  public void meter(String label, double share, String text, Colour colour) {
    panel.add(new Card.Meter(label, Math.max(0, Math.min(1, share)), text, colour));
  }

  /** Adds a small picture to the panel. */
  public void preview(String label, Stage picture) {
    panel.add(new Card.Preview(label, picture));
  }

  /** Adds a group of buttons to the panel. */
  public void buttons(String label, List<Button> buttons) {
    panel.add(new Card.Buttons(label, buttons));
  }

  /** Adds a few sentences to the panel, laid out as {@link Card.Note} says. */
  public void note(String label, String text, Colour colour) {
    panel.add(new Card.Note(label, text, colour));
  }

  /** Asks a question, whose answer arrives as the action {@code enter TEXT}. */
  public void prompt(String label) {
    prompt(label, "");
  }

  /**
   * Asks a question that Esc cancels, by sending an action. If that is empty, Esc opens the menu as
   * it does elsewhere.
   *
   * @since 1.1
   */
  public void prompt(String label, String cancelAction) {
    prompt = new Prompt(label, false);
    cancel = cancelAction;
  }

  /** Asks a question whose answer is never shown. */
  public void secretPrompt(String label) {
    prompt = new Prompt(label, true);
    cancel = "";
  }

  /** Shows large words beside or over the stage. */
  public void banner(String title) {
    banner(title, "", Colour.ACCENT);
  }

  /** Shows large words in a colour, with a smaller line under them. */
  public void banner(String title, String detail, Colour colour) {
    banner = new Banner(title, detail, colour);
  }

  /** Replaces the activity's title, on the screen and on the window. */
  public void title(String title) {
    this.title = title;
  }

  /** Shows a few words beside the title, such as the level or whose turn it is. */
  public void status(String status) {
    this.status = status;
  }

  /** Adds a line that tells the stage in text, for pipes and screen readers. */
  public void describe(String line) {
    description.add(line);
  }

  /** Returns what has been drawn. */
  public Scene scene() {
    Stage stage =
        new Stage(width, height, fit, followed, nodes, camera, fillsWindow, 0)
            .withPixelsPerUnit(pixelsPerUnit, followed);
    return new Scene(title, status, stage, panel, prompt, cancel, banner, description);
  }
}
