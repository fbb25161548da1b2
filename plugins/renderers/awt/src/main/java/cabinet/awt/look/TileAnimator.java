package cabinet.awt.look;

import cabinet.api.scene.Box;
import cabinet.api.scene.Node;
import cabinet.api.scene.Point;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Animates named tiles, and the point that a scrolling stage follows, by interpolating between
 * their old and new positions.
 */
final class TileAnimator {
  /**
   * A tile that moves again within this time is being animated by its activity, frame by frame, so
   * it is not interpolated.
   */
  private static final double SELF_ANIMATED_MILLIS = 30;

  private static final int CAMERA_MILLIS = 80;

  private record Glide(Point from, Point to, double start, double millis) {
    static Glide still(Point place) {
      return new Glide(place, place, Double.NEGATIVE_INFINITY, 0);
    }

    boolean isOver(double now) {
      return now >= start + millis;
    }

    Point at(double now) {
      if (isOver(now)) {
        return to;
      }
      double share = (now - start) / millis;
      return new Point(
          from.x() + share * (to.x() - from.x()), from.y() + share * (to.y() - from.y()));
    }

    Glide moved(double right, double down) {
      return new Glide(
          new Point(from.x() + right, from.y() + down),
          new Point(to.x() + right, to.y() + down),
          start,
          millis);
    }

    Glide towards(Point place, int millis, double now) {
      return isAt(to, place)
          ? this
          : new Glide(at(now), place, now, now - start < SELF_ANIMATED_MILLIS ? 0 : millis);
    }
  }

  private Map<String, Glide> tiles = Map.of();
  private Glide camera = Glide.still(new Point(0, 0));
  private Box stageBox = new Box(0, 0, 0, 0);
  private Point corner = new Point(0, 0);
  private boolean moving;

  /** Returns a stage's nodes, with named tiles at their interpolated positions for a given time. */
  List<Node> advance(Stage stage, double now) {
    if (!stage.box().equals(stageBox)) {
      stageBox = stage.box();
      tiles = Map.of();
      camera = Glide.still(stage.followed());
    }
    camera = camera.towards(stage.followed(), CAMERA_MILLIS, now);
    moving = !camera.isOver(now);
    Point oldCorner = corner;
    corner = stage.camera().orElse(new Point(0, 0));
    Map<String, Glide> next = new HashMap<>();
    List<Node> nodes = new ArrayList<>(stage.nodes());
    for (int i = 0; i < nodes.size(); i++) {
      if (nodes.get(i) instanceof Tile tile
          && !tile.name().isEmpty()
          && !next.containsKey(tile.name())) {
        Box box = tile.box();
        Glide before = tiles.getOrDefault(tile.name(), Glide.still(box.centre()));
        if (!corner.equals(oldCorner) && !isAt(before.to(), box.centre())) {
          // It glides in the world, and goes with the world when the camera moves. A tile that has
          // kept its place on the stage is being followed, or belongs to the overlay.
          before = before.moved(oldCorner.x() - corner.x(), oldCorner.y() - corner.y());
        }
        Glide glide = before.towards(box.centre(), tile.glideMillis(), now);
        next.put(tile.name(), glide);
        if (!glide.isOver(now)) {
          moving = true;
          nodes.set(i, tile.sprite().at(Box.around(glide.at(now), box.width(), box.height())));
        }
      }
    }
    tiles = next;
    return nodes;
  }

  /** Compares points, allowing for the rounding errors that a camera brings. */
  private static boolean isAt(Point one, Point other) {
    return one.equals(other)
        || Math.abs(one.x() - other.x()) + Math.abs(one.y() - other.y()) < 1e-9;
  }

  Point followed(double now) {
    return camera.at(now);
  }

  /** Returns whether an animation was still running at the last call of {@link #advance}. */
  boolean isMoving() {
    return moving;
  }
}
