package cabinet.engine.input;

import cabinet.api.scene.Box;
import cabinet.api.scene.Node;
import cabinet.api.scene.Point;
import cabinet.api.scene.Target;
import java.util.ArrayList;
import java.util.List;

/** One thing to point at: a target, or one cell of a grid of them. */
public record Spot(Target target, int row, int col) {
  /** Returns the cell of a target that is nearest to a point. */
  public static Spot nearest(Target target, Point point) {
    Box box = target.box();
    return clamped(
        target,
        (int) Math.floor((point.y() - box.y()) / box.height() * target.rows()),
        (int) Math.floor((point.x() - box.x()) / box.width() * target.cols()));
  }

  static Spot clamped(Target target, int row, int col) {
    return new Spot(
        target,
        Math.max(0, Math.min(target.rows() - 1, row)),
        Math.max(0, Math.min(target.cols() - 1, col)));
  }

  public Box box() {
    Box whole = target.box();
    double width = whole.width() / target.cols();
    double height = whole.height() / target.rows();
    return new Box(whole.x() + col * width, whole.y() + row * height, width, height);
  }

  public Point centre() {
    return box().centre();
  }

  public String action() {
    return filled(target.action());
  }

  /** Returns the action for a right click, which is empty if there is none. */
  public String secondAction() {
    return filled(target.secondAction());
  }

  /** Returns the action for dropping it on a destination. */
  public String dropOn(Spot destination) {
    return action().replace("{to}", destination.action());
  }

  /** Returns the nodes that go with it. A cell of a grid has those whose centres lie in it. */
  List<Node> carried() {
    if (!isCell()) {
      return target.carried();
    }
    Box cell = box();
    List<Node> nodes = new ArrayList<>();
    for (Node node : target.carried()) {
      if (cell.contains(node.box().centre())) {
        nodes.add(node);
      }
    }
    return nodes;
  }

  /** Returns whether it is movable, and not an empty cell of a grid. */
  public boolean canBePickedUp() {
    return target.isMovable() && (!isCell() || !carried().isEmpty());
  }

  /** Returns whether it stands for the same thing as a spot of another scene. */
  boolean isLike(Spot other) {
    return target.label().equals(other.target.label()) && action().equals(other.action());
  }

  private boolean isCell() {
    return target.rows() > 1 || target.cols() > 1;
  }

  boolean isSlider() {
    return target.kind() == Target.Kind.SLIDER;
  }

  /** Returns the box to draw a highlight around. */
  Box highlight() {
    return isSlider() ? target.box() : box();
  }

  double distanceTo(Point point) {
    return Math.hypot(centre().x() - point.x(), centre().y() - point.y());
  }

  private String filled(String action) {
    int hole = action.indexOf("{}");
    String place = isSlider() ? Integer.toString(col) : row + "," + col;
    return hole < 0 ? action : action.substring(0, hole) + place + action.substring(hole + 2);
  }
}
