package cabinet.api.scene;

import java.util.List;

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

  Stage(double width, double height, Fit fit, Point followed, List<Node> nodes) {
    this.width = width;
    this.height = height;
    this.fit = fit;
    this.followed = followed;
    this.nodes = List.copyOf(nodes);
  }

  /** Returns a small stage, for a {@linkplain Canvas#preview preview}. */
  public static Stage of(double width, double height, List<? extends Node> nodes) {
    return new Stage(width, height, Fit.SHRINK, new Point(0, 0), List.copyOf(nodes));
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

  @Override
  Object[] parts() {
    return new Object[] {width, height, fit, followed, nodes};
  }
}
