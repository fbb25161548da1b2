package cabinet.testkit;

import cabinet.api.Cell;
import cabinet.api.render.Frame;
import cabinet.api.scene.Button;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Target;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.input.HostCommand;
import cabinet.engine.input.Spot;
import cabinet.engine.input.Targets;
import cabinet.engine.run.Run;
import cabinet.engine.script.Script;
import cabinet.engine.script.ScriptLine;
import cabinet.engine.text.Suggestions;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A test's keys and clicks at one seat, which become script lines so that a computer opponent
 * answers.
 */
final class Player {

  private final Run run;
  private final Script script;
  private final int seat;

  Player(Run run, Script script, int seat) {
    this.run = run;
    this.script = script;
    this.seat = seat;
  }

  Scene scene() {
    return run.scene(seat);
  }

  void line(String text) {
    if (!ScriptLine.isEmpty(text)) {
      script.line(ScriptLine.parse(0, text).orAt(seat));
    }
  }

  Frame frame() {
    return script.player(seat).frame().build();
  }

  void press(String key) {
    boolean used = script.player(seat).tap(key);
    HostCommand command = script.player(seat).unserved();
    if (!used && !run.status().isOver()) {
      throw new ExpectationFailed("the key '" + key + "' has no use here");
    } else if (command != null && !run.status().isOver()) {
      throw new ExpectationFailed("the key for '" + command.label() + "' has no use here");
    }
  }

  void click(String label, @Nullable Cell cell, boolean second) {
    Targets targets = new Targets(scene());
    Set<String> labels = new LinkedHashSet<>();
    Set<String> actions = new LinkedHashSet<>();
    for (Target target : targets.onStage()) {
      labels.add(target.label());
      if (target.label().equals(label)) {
        Spot spot = spot(target, cell);
        if (target.isMovable() && !second) {
          throw new ExpectationFailed("a click only picks up '" + label + "'; use drag");
        }
        actions.add(second ? spot.secondAction() : spot.action());
      }
    }
    for (Button button : targets.buttons()) {
      labels.add(button.label());
      if (button.label().equals(label) && cell == null) {
        actions.add(second ? "" : button.action());
      }
    }
    if (actions.isEmpty()) {
      String kind = cell == null ? "target or button" : "grid";
      throw new ExpectationFailed(
          String.valueOf(Suggestions.unknown(kind, label, labels).getMessage()));
    } else if (actions.size() > 1) {
      throw new ExpectationFailed(
          "'" + label + "' could send any of " + actions + "; use act with one");
    } else if (actions.contains("")) {
      throw new ExpectationFailed("'" + label + "' has no action for that click");
    }
    actions.forEach(this::line);
  }

  void drag(String from, @Nullable Cell fromCell, String to, @Nullable Cell toCell) {
    Targets targets = new Targets(scene());
    List<Target> movable = targets.onStage().stream().filter(Target::isMovable).toList();
    Spot source = spot(only("thing to drag", from, movable), fromCell);
    Spot place = spot(only("destination", to, targets.destinations().onStage()), toCell);
    if (!source.canBePickedUp()) {
      throw new ExpectationFailed(
          "'" + from + "' has nothing to pick up at " + source.row() + "," + source.col());
    }
    line(source.dropOn(place));
  }

  private static Target only(String kind, String label, List<Target> targets) {
    List<Target> found = targets.stream().filter(each -> each.label().equals(label)).toList();
    if (found.isEmpty()) {
      List<String> labels = targets.stream().map(Target::label).distinct().toList();
      throw new ExpectationFailed(
          String.valueOf(Suggestions.unknown(kind, label, labels).getMessage()));
    } else if (found.size() > 1) {
      throw new ExpectationFailed("more than one " + kind + " is '" + label + "'; use act");
    }
    return found.get(0);
  }

  private static Spot spot(Target target, @Nullable Cell cell) {
    if (cell == null && target.rows() == 1 && target.cols() == 1) {
      return new Spot(target, 0, 0);
    } else if (cell != null && cell.isWithin(target.rows(), target.cols())) {
      return new Spot(target, cell.row(), cell.col());
    }
    String last = (target.rows() - 1) + "," + (target.cols() - 1);
    throw new ExpectationFailed(
        "'" + target.label() + "' needs a row and a column, from 0,0 to " + last);
  }
}
