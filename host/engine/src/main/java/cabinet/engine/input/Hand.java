package cabinet.engine.input;

import cabinet.api.scene.Box;
import cabinet.api.scene.Node;
import cabinet.api.scene.Point;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Stage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The thing that a player has picked up, and where it is shown. The activity hears of nothing but
 * the drop, so none of this is logged.
 */
final class Hand {
  /** How far a thing rises, as a share of its smaller side, when a key picks it up. */
  private static final double LIFT = 0.25;

  private Spot source;

  /** Where the pointer holds it, from the corner of its spot. */
  private final Point grip;

  /** Where the pointer is, or null while the thing follows the focus. */
  private @Nullable Point pointer;

  Hand(Spot source, @Nullable Point pointer) {
    this.source = source;
    this.pointer = pointer;
    Point held = pointer == null ? source.centre() : pointer;
    grip = new Point(held.x() - source.box().x(), held.y() - source.box().y());
  }

  Spot source() {
    return source;
  }

  /** Finds the thing in a newer scene, and returns whether it is still there. */
  boolean see(Targets targets) {
    Spot same = targets.successorOf(source);
    if (same == null || !same.isLike(source) || !same.canBePickedUp()) {
      return false;
    }
    source = same;
    return true;
  }

  /** Has it follow the pointer or, given null, the focus. */
  void follow(@Nullable Point point) {
    pointer = point;
  }

  /**
   * Returns the destination under the pointer, or else the one that the thing covers most of. Over
   * its own place it has none.
   */
  @Nullable Spot destination(Targets destinations, Box footprint) {
    if (source.box().hits(footprint)) {
      return null;
    }
    Spot under = destinations.under(footprint);
    Point shift = shiftTo(footprint.centre());
    return under != null ? under : destinations.under(bounds().moved(shift.x(), shift.y()));
  }

  /** Returns a scene with the thing taken from its place, and drawn in front of all else. */
  Scene shownIn(Scene scene, Spot focused) {
    Stage stage = scene.stage();
    Point shift = pointer == null ? shiftTo(focused, stage.box()) : shiftTo(pointer);
    List<Node> carried = source.carried();
    List<Node> nodes = new ArrayList<>(stage.nodes());
    nodes.removeAll(new HashSet<>(carried));
    for (Node node : carried) {
      nodes.add(node.moved(shift.x(), shift.y()));
    }
    return scene.withStage(stage.withNodes(nodes));
  }

  private Point shiftTo(Point point) {
    return new Point(
        point.x() - grip.x() - source.box().x(), point.y() - grip.y() - source.box().y());
  }

  /** It stands a little off the focused place, so that what lies there can still be seen. */
  private Point shiftTo(Spot focused, Box stage) {
    Box thing = bounds();
    double off = Math.min(thing.width(), thing.height()) * LIFT;
    // Whole units keep a terminal's characters in step with the shapes behind them.
    off = off >= 0.5 ? Math.rint(off + 0.01) : off;
    double x = thing.x() + off / 2;
    double y = thing.y() + off;
    if (focused.target().isDestination()) {
      x = focused.centre().x() - thing.width() / 2;
      y = focused.box().y() + off;
    }
    x = Math.max(0, Math.min(x, stage.width() - thing.width()));
    y = Math.max(0, Math.min(y, stage.height() - thing.height()));
    return new Point(x - thing.x(), y - thing.y());
  }

  private Box bounds() {
    Box all = source.box();
    for (Node node : source.carried()) {
      Box box = node.box();
      double x = Math.min(all.x(), box.x());
      double y = Math.min(all.y(), box.y());
      double right = Math.max(all.right(), box.right());
      all = new Box(x, y, right - x, Math.max(all.bottom(), box.bottom()) - y);
    }
    return all;
  }
}
