package cabinet.tools.check;

import cabinet.api.render.Frame;
import cabinet.api.scene.Box;
import cabinet.api.scene.Node;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Target;
import cabinet.engine.input.Controller;
import cabinet.engine.input.Targets;
import cabinet.engine.run.Run;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws a run, and looks at the scene and the facts for broken rules. */
final class Inspector {
  /** Draws a frame on a terminal, as text. */
  interface Terminal {
    String show(Frame frame, int cols, int rows);
  }

  /** One look at a run. */
  record Look(Scene scene, Map<String, @Nullable Object> facts, List<Finding> findings) {}

  private static final int COLS = 80;
  private static final int ROWS = 23;
  private static final int LOOKS_PER_SCREEN = 50;
  private static final String DRAW = "draw()";

  private final Terminal terminal;
  private final KeyboardReach reach = new KeyboardReach();
  private final Set<List<Object>> layoutsThatFit = new HashSet<>();
  private long looks;

  Inspector(Terminal terminal) {
    this.terminal = terminal;
  }

  Look look(Run run) {
    List<Finding> found = new ArrayList<>();
    Map<String, @Nullable Object> facts = run.facts().values();
    Scene scene = run.scene();
    String changed = firstChange(facts, run.facts().values());
    if (changed != null) {
      boolean byReport = !run.facts().values().equals(run.facts().values());
      String problem = (byReport ? "reporting" : "drawing") + " changes the fact " + changed;
      found.add(new Finding(Rule.DRAW, byReport ? "report()" : DRAW, problem));
    } else if (!scene.equals(run.scene())) {
      found.add(new Finding(Rule.DRAW, DRAW, "drawing twice in a row gives two pictures"));
    }
    facts.forEach(
        (name, value) -> {
          if (holdsNan(value)) {
            found.add(new Finding(Rule.NAN, "report()", "the fact " + name + " holds NaN"));
          }
        });
    Finding nowhere = nowhere(scene.stage());
    if (nowhere != null) {
      found.add(nowhere);
    } else {
      room(run, scene).ifPresent(problem -> found.add(new Finding(Rule.ROOM, DRAW, problem)));
      found.addAll(run.status().isOver() ? List.of() : reach.faults(run, scene));
    }
    return new Look(scene, facts, found);
  }

  private static @Nullable String firstChange(
      Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
    return Stream.concat(before.keySet().stream(), after.keySet().stream())
        .filter(name -> !Objects.equals(before.get(name), after.get(name)))
        .findFirst()
        .orElse(null);
  }

  private static boolean holdsNan(@Nullable Object fact) {
    if (fact instanceof Map<?, ?> map) {
      return holdsNan(map.values());
    } else if (fact instanceof Collection<?> items) {
      return items.stream().anyMatch(Inspector::holdsNan);
    }
    return fact instanceof Double number && number.isNaN();
  }

  private static @Nullable Finding nowhere(Stage stage) {
    for (Node node : stage.nodes()) {
      Box box = node.box();
      if (!Double.isFinite(box.x() + box.y() + box.width() + box.height())) {
        String problem =
            "a position is NaN or infinite: the %s at %s, %s, of size %s × %s"
                .formatted(OffStage.kindOf(node), box.x(), box.y(), box.width(), box.height());
        return new Finding(Rule.NAN, DRAW, problem);
      }
    }
    return Double.isFinite(stage.followed().x() + stage.followed().y())
        ? null
        : new Finding(Rule.NAN, DRAW, "the point to follow is NaN or infinite");
  }

  private Optional<String> room(Run run, Scene scene) {
    Stage stage = scene.stage();
    List<Object> layout =
        List.of(stage.box(), stage.fit(), scene.panel().size(), scene.prompt().isPresent());
    if (looks++ % LOOKS_PER_SCREEN == 0 || !layoutsThatFit.contains(layout)) {
      // A terminal that is too small shows a notice and nothing of the frame, not even its hints.
      Frame.Builder frame = Controller.frameOf(run);
      String screen = terminal.show(frame.build(), COLS, ROWS);
      if (screen.equals(terminal.show(frame.hints(List.of()).build(), COLS, ROWS))) {
        String notice = screen.strip().replaceAll("\\s+", " ");
        return Optional.of("it cannot be played at 80×23, where it shows \"" + notice + "\"");
      }
      layoutsThatFit.add(layout);
    }
    return stage.fit() == Stage.Fit.SHRINK ? crowdedGrid(scene) : Optional.empty();
  }

  /** The stage cannot have more than the screen less its border, with two columns to a row. */
  private static Optional<String> crowdedGrid(Scene scene) {
    double rowsPerUnit =
        Math.min((COLS - 2) / 2.0 / scene.stage().width(), (ROWS - 3) / scene.stage().height());
    for (Target grid : new Targets(scene).onStage()) {
      if (grid.kind() != Target.Kind.SLIDER
          && (grid.rows() > Math.ceil(grid.box().height() * rowsPerUnit)
              || grid.cols() > Math.ceil(grid.box().width() * rowsPerUnit * 2))) {
        return Optional.of(
            "at 80×23 the cells of '%s', %s by %s, are each smaller than a character"
                .formatted(grid.label(), grid.rows(), grid.cols()));
      }
    }
    return Optional.empty();
  }
}
