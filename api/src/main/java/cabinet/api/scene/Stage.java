package cabinet.api.scene;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The playing area: a size in square units, and the nodes on it from back to front. */
public final class Stage extends Value {
  /** What a terminal does with a stage that is too big for it. */
  public enum Fit {
    /** It draws the stage smaller. */
    SHRINK,
    /** It scrolls to keep a point in view. */
    FOLLOW,
    /** It pauses the game and says what size it needs. */
    WHOLE,
    /** It draws the stage smaller, and the player can zoom and pan, in a window too. */
    ZOOM
  }

  private final double width;
  private final double height;
  private final Fit fit;
  private final Point followed;
  private final List<Node> nodes;

  private final @Nullable Point camera;
  private final boolean fillsWindow;
  private final double pixelsPerUnit;

  Stage(
      double width,
      double height,
      Fit fit,
      Point followed,
      List<Node> nodes,
      @Nullable Point camera,
      boolean fillsWindow,
      double pixelsPerUnit) {
    this.width = width;
    this.height = height;
    this.fit = fit;
    this.followed = followed;
    this.nodes = List.copyOf(nodes);
    this.camera = camera;
    this.fillsWindow = fillsWindow;
    this.pixelsPerUnit = pixelsPerUnit;
  }

  /** Returns a small stage, for a {@linkplain Canvas#preview preview}. */
  public static Stage of(double width, double height, List<? extends Node> nodes) {
    return new Stage(
        width, height, Fit.SHRINK, new Point(0, 0), List.copyOf(nodes), null, false, 0);
  }

  /**
   * Returns it with other nodes on it.
   *
   * @since 1.1
   */
  public Stage withNodes(List<? extends Node> nodes) {
    return new Stage(
        width, height, fit, followed, List.copyOf(nodes), camera, fillsWindow, pixelsPerUnit);
  }

  /**
   * Returns it with other {@linkplain #pixelsPerUnit pixels to a unit}, and another point to keep
   * in view. The host scrolls or fits a stage with this.
   *
   * @since 1.1
   */
  public Stage withPixelsPerUnit(double pixels, Point inView) {
    if (!(pixels >= 0 && pixels <= 1_000_000)) {
      throw new IllegalArgumentException("a unit cannot be " + pixels + " pixels");
    }
    return new Stage(width, height, fit, inView, nodes, camera, fillsWindow, pixels);
  }

  /**
   * Returns how many pixels a window should give a unit, or 0 if it should fit the stage. Where the
   * stage is then too big, the {@link #followed} point stays in view.
   *
   * @since 1.1
   */
  public double pixelsPerUnit() {
    return pixelsPerUnit;
  }

  /** Returns its width. */
  public double width() {
    return width;
  }

  /** Returns its height. */
  public double height() {
    return height;
  }

  /** Returns the box that it covers. */
  public Box box() {
    return new Box(0, 0, width, height);
  }

  /** Returns what to do if it is too big. */
  public Fit fit() {
    return fit;
  }

  /** Returns the point to keep in view under {@link Fit#FOLLOW}. */
  public Point followed() {
    return followed;
  }

  /** Returns its nodes, from back to front. */
  public List<Node> nodes() {
    return nodes;
  }

  /**
   * Returns the place in the world that its top left corner shows, if it was drawn with a
   * {@linkplain Canvas#camera camera}. Its nodes are in stage units all the same.
   *
   * @since 1.1
   */
  public Optional<Point> camera() {
    return Optional.ofNullable(camera);
  }

  /**
   * Returns whether it is to take the whole display, with no header or panel around it.
   *
   * @since 1.1
   */
  public boolean fillsWindow() {
    return fillsWindow;
  }

  @Override
  @Nullable Object[] parts() {
    return new @Nullable Object[] {
      width, height, fit, followed, nodes, camera, fillsWindow, pixelsPerUnit
    };
  }
}
