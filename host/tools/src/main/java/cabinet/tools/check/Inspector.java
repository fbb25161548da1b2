package cabinet.tools.check;

import cabinet.api.Outcome;
import cabinet.api.render.Frame;
import cabinet.api.scene.Box;
import cabinet.api.scene.Node;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Target;
import cabinet.api.seats.Seated;
import cabinet.engine.input.Controller;
import cabinet.engine.input.Targets;
import cabinet.engine.run.Run;
import cabinet.engine.run.Status;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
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

  /** Looks at the usual picture, and if asked at each seat's and an onlooker's too. */
  Look look(Run run, boolean bySeat) {
    List<Finding> found = new ArrayList<>();
    Map<String, @Nullable Object> facts = run.facts().values();
    Scene scene = draw(run, Seated.EVERY_SEAT, facts, found);
    facts.forEach(
        (name, value) -> {
          if (holdsNan(value)) {
            found.add(new Finding(Rule.NAN, "report()", "the fact " + name + " holds NaN"));
          }
        });
    Status status = run.status();
    for (int seat = Seated.ONLOOKER; bySeat && seat <= status.seatCount(); seat++) {
      // A fault that the usual picture has too is told once.
      if (status.viewpoint(seat) != Seated.EVERY_SEAT && found.isEmpty()) {
        draw(run, seat, facts, found);
      }
    }
    if (bySeat && isStuck(status)) {
      String problem = "no seat may move, and no tick or timer is to come";
      found.add(new Finding(Rule.NO_TURN, "mayMove()", problem));
    }
    return new Look(scene, facts, found);
  }

  private static boolean isStuck(Status status) {
    return status.outcome() == Outcome.PLAYING
        && !status.isOnTheClock()
        && IntStream.rangeClosed(1, status.seatCount()).noneMatch(status::mayMove);
  }

  /** Draws for one seat, and adds what is wrong with its picture. */
  private Scene draw(Run run, int seat, Map<String, @Nullable Object> facts, List<Finding> found) {
    String where =
        switch (seat) {
          case Seated.EVERY_SEAT -> DRAW;
          case Seated.ONLOOKER -> DRAW + " for an onlooker";
          default -> DRAW + " for seat " + seat;
        };
    Scene scene = run.scene(seat);
    String changed = firstChange(facts, run.facts().values());
    if (changed != null) {
      boolean byReport = !run.facts().values().equals(run.facts().values());
      String problem = (byReport ? "reporting" : "drawing") + " changes the fact " + changed;
      found.add(new Finding(Rule.DRAW, byReport ? "report()" : where, problem));
    } else if (!scene.equals(run.scene(seat))) {
      found.add(new Finding(Rule.DRAW, where, "drawing twice in a row gives two pictures"));
    }
    Finding nowhere = nowhere(scene.stage(), where);
    if (nowhere != null) {
      found.add(nowhere);
    } else {
      room(run, seat, scene)
          .ifPresent(problem -> found.add(new Finding(Rule.ROOM, where, problem)));
      found.addAll(run.status().mayMove(seat) ? reach.faults(run, scene) : List.of());
    }
    return scene;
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

  private static @Nullable Finding nowhere(Stage stage, String where) {
    for (Node node : stage.nodes()) {
      Box box = node.box();
      if (!Double.isFinite(box.x() + box.y() + box.width() + box.height())) {
        String problem =
            "a position is NaN or infinite: the %s at %s, %s, of size %s × %s"
                .formatted(OffStage.kindOf(node), box.x(), box.y(), box.width(), box.height());
        return new Finding(Rule.NAN, where, problem);
      }
    }
    return Double.isFinite(stage.followed().x() + stage.followed().y())
        ? null
        : new Finding(Rule.NAN, where, "the point to follow is NaN or infinite");
  }

  private Optional<String> room(Run run, int seat, Scene scene) {
    Stage stage = scene.stage();
    List<Object> layout =
        List.of(stage.box(), stage.fit(), scene.panel().size(), scene.prompt().isPresent());
    if (looks++ % LOOKS_PER_SCREEN == 0 || !layoutsThatFit.contains(layout)) {
      // A terminal that is too small shows a notice and nothing of the frame, not even its hints.
      Frame.Builder frame = Controller.frameOf(run, seat);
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
