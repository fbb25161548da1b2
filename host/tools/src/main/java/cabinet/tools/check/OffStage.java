package cabinet.tools.check;

import cabinet.api.scene.Box;
import cabinet.api.scene.Node;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Target;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Finds what is drawn where nobody can see it. Balls fly out and scenery scrolls in, so one scene
 * proves nothing: a node counts if it stays the same distance outside for most of all the play, or
 * if nothing is ever on the stage.
 */
final class OffStage {
  private static final double MOST_OF_THE_PLAY = 0.8;
  private static final int MOST_PLACES = 50_000;

  /** A node, as far as it can be known again while it moves along an edge of the stage. */
  private record Place(String kind, double width, double height, int edge, double gap) {}

  private static final class Sighting {
    final Box box;
    final Box stage;
    long scenes;

    Sighting(Box box, Box stage) {
      this.box = box;
      this.stage = stage;
    }
  }

  private final Map<Place, Sighting> outside = new LinkedHashMap<>();
  private long scenes;
  private boolean anyOnStage;

  void note(Stage stage) {
    if (stage.camera().isPresent()) {
      // Most of a world is out of the camera's view, as it should be.
      anyOnStage = true;
      return;
    }
    scenes++;
    Set<Place> counted = new HashSet<>();
    for (Node node : stage.nodes()) {
      if (node instanceof Target) {
        continue;
      }
      Box box = node instanceof Shape shape ? node.box().inset(-shape.stroke() / 2) : node.box();
      double[] gaps = {
        -Math.max(box.x(), box.right()),
        Math.min(box.x(), box.right()) - stage.width(),
        -Math.max(box.y(), box.bottom()),
        Math.min(box.y(), box.bottom()) - stage.height()
      };
      boolean onStage = true;
      for (int edge = 0; edge < gaps.length; edge++) {
        double gap = gaps[edge];
        // A bar that is empty lies on an edge, and may yet grow.
        if (Double.isFinite(gap) && (gap > 0 || (gap == 0 && box.width() * box.height() > 0))) {
          onStage = false;
          Place place = new Place(kindOf(node), node.box().width(), node.box().height(), edge, gap);
          if (counted.add(place) && (outside.size() < MOST_PLACES || outside.containsKey(place))) {
            outside.computeIfAbsent(place, key -> new Sighting(node.box(), stage.box())).scenes++;
          }
        }
      }
      anyOnStage |= onStage;
    }
  }

  static String kindOf(Node node) {
    Object kind = node instanceof Shape shape ? shape.kind() : node.getClass().getSimpleName();
    return kind.toString().toLowerCase(Locale.ROOT);
  }

  Optional<Finding> finding() {
    return outside.entrySet().stream()
        .filter(entry -> !anyOnStage || entry.getValue().scenes >= MOST_OF_THE_PLAY * scenes)
        .findFirst()
        .map(entry -> describe(entry.getKey().kind(), entry.getValue()));
  }

  private static Finding describe(String kind, Sighting seen) {
    String problem =
        "the %s at %s, %s lies wholly off the stage, which is %s × %s"
            .formatted(
                kind,
                number(seen.box.x()),
                number(seen.box.y()),
                number(seen.stage.width()),
                number(seen.stage.height()));
    return new Finding(Rule.OFF_STAGE, "draw()", problem);
  }

  private static String number(double value) {
    return String.format(Locale.ROOT, "%.2f", value).replaceFirst("\\.?0+$", "");
  }
}
