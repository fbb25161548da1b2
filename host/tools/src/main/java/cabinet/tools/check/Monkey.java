package cabinet.tools.check;

import cabinet.api.Action;
import cabinet.api.Control;
import cabinet.api.Dice;
import cabinet.api.scene.Point;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Target;
import cabinet.api.seats.Seated;
import cabinet.engine.facts.Json;
import cabinet.engine.input.Spot;
import cabinet.engine.input.Targets;
import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.Run;
import cabinet.engine.run.Status;
import cabinet.engine.script.ScriptLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Chooses script lines at random from what a player, or a script, could do now. */
public final class Monkey {
  private static final List<String> WORDS =
      List.of("", "a", "b", "y", "n", "red", "two words", "-1", "1.5", "é漢", "99999999999");

  private final Dice dice;
  private final Set<String> clickable = new HashSet<>();
  private String last = "";
  private int again;

  public Monkey(Dice dice) {
    this.dice = dice;
  }

  /** Returns a line of a seat that may move, chosen from what that seat sees. */
  public String nextBySeat(Run run) {
    List<Integer> movers =
        IntStream.rangeClosed(1, run.status().seatCount())
            .filter(run.status()::mayMove)
            .boxed()
            .toList();
    if (movers.isEmpty()) {
      return run.status().canUndo() && dice.nextInt(8) == 0 ? "undo" : pause(run);
    }
    int seat = dice.pick(movers);
    String line = next(run, run.scene(seat), seat);
    return line.isEmpty() ? line : ScriptLine.parse(0, line).orAt(seat).toString();
  }

  public String next(Run run, Scene scene) {
    return next(run, scene, Seated.EVERY_SEAT);
  }

  private String next(Run run, Scene scene, int seat) {
    if (again > 0) {
      again--;
      return last;
    }
    last = fresh(run, scene, run.status().seenBy(seat));
    // Walls and limits are reached by keeping on, which a fair coin seldom does.
    again = !last.equals("hint") && dice.nextInt(12) == 0 ? dice.nextInt(24) : 0;
    return last;
  }

  private String fresh(Run run, Scene scene, Status status) {
    int chance = dice.nextInt(200);
    if (chance < 6 && run.status().canUndo()) {
      return "undo";
    } else if (chance < 30 && run.status().canRedo()) {
      return "redo";
    } else if (chance == 30 && status.isAdvised()) {
      return "hint";
    }
    Targets targets = new Targets(scene);
    List<Supplier<String>> ways = new ArrayList<>();
    targets.onStage().forEach(target -> note(target.action(), target.secondAction()));
    targets.buttons().forEach(button -> note(button.action()));
    if (!targets.onStage().isEmpty()) {
      ways.addAll(Collections.nCopies(3, () -> click(dice.pick(targets.onStage()), targets, run)));
    }
    if (!targets.buttons().isEmpty()) {
      ways.add(() -> dice.pick(targets.buttons()).action());
    }
    if (scene.prompt().isPresent()) {
      ways.addAll(Collections.nCopies(2, () -> "enter " + answer(targets)));
    }
    List<Control> keyed = new ArrayList<>();
    List<Control> scripted = new ArrayList<>();
    for (Control control : run.launch().controls()) {
      if (!control.keys().isEmpty()
          || !control.typed().isEmpty()
          || control.trigger() == Control.Trigger.POINTER) {
        keyed.add(control);
      } else if (!clickable.contains(Action.of(control.action()).name())) {
        scripted.add(control);
      }
    }
    if (!keyed.isEmpty()) {
      ways.addAll(Collections.nCopies(2, () -> use(dice.pick(keyed), status, scene)));
    }
    if (!scripted.isEmpty()) {
      ways.add(() -> use(dice.pick(scripted), status, scene));
    }
    boolean waits = ways.isEmpty() || dice.nextInt(run.status().isOnTheClock() ? 3 : 40) == 0;
    return waits ? pause(run) : dice.pick(ways).get().strip();
  }

  /** An action that targets send gets their arguments only, as it does from a player. */
  private void note(String... actions) {
    for (String action : actions) {
      clickable.add(Action.of(action).name());
    }
  }

  private String click(Target target, Targets targets, Run run) {
    Spot spot = anywhereOn(target);
    if (target.isMovable() && !target.carried().isEmpty()) {
      spot = Spot.nearest(target, dice.pick(target.carried()).box().centre());
    }
    if (!spot.secondAction().isEmpty() && dice.nextInt(3) == 0) {
      return spot.secondAction();
    } else if (target.isMovable()) {
      List<Target> places = targets.destinations().onStage();
      return places.isEmpty() || !spot.canBePickedUp()
          ? pause(run)
          : spot.dropOn(anywhereOn(dice.pick(places)));
    }
    boolean drags = target.kind() != Target.Kind.CLICK && dice.nextBoolean();
    return (drags ? ActionOrigin.DRAG.prefix() : "") + spot.action();
  }

  private Spot anywhereOn(Target target) {
    return new Spot(target, dice.nextInt(target.rows()), dice.nextInt(target.cols()));
  }

  private String use(Control control, Status status, Scene scene) {
    String action = control.action();
    if (control.trigger() == Control.Trigger.HOLD) {
      return (status.held().contains(action) ? ActionOrigin.RELEASE : ActionOrigin.PRESS).prefix()
          + action;
    } else if (control.trigger() == Control.Trigger.POINTER) {
      Stage stage = scene.stage();
      Point corner = stage.camera().orElse(new Point(0, 0));
      return action
          + " "
          + along(corner.x(), stage.width())
          + ","
          + along(corner.y(), stage.height());
    } else if (!control.typed().isEmpty()) {
      int[] characters = control.typed().codePoints().toArray();
      return action + " " + Character.toString(characters[dice.nextInt(characters.length)]);
    } else if (!control.keys().isEmpty() || control.argument().isEmpty()) {
      return action;
    }
    StringJoiner line = new StringJoiner(" ").add(action);
    for (String part : control.argument().split(" ", -1)) {
      line.add(part.contains(",") ? number() + "," + number() : word());
    }
    return line.toString();
  }

  private String along(double start, double side) {
    return Json.write(Math.floor(start * 100 + dice.nextInt(21) * side * 5) / 100);
  }

  private String answer(Targets targets) {
    boolean copies = !targets.buttons().isEmpty() && dice.nextInt(3) == 0;
    return copies ? dice.pick(targets.buttons()).label() : word();
  }

  private String word() {
    return dice.nextBoolean() ? dice.pick(WORDS) : Integer.toString(number());
  }

  private int number() {
    return dice.nextInt(dice.nextInt(5) == 0 ? 101 : 8);
  }

  /** Most waits are a few ticks long, whatever the length of a tick. */
  private String pause(Run run) {
    long tick = run.status().isOnTheClock() ? Math.min(run.status().millisToNext(), 60_000) : 100;
    long most = Math.max(tick, 20) * (dice.nextInt(8) == 0 ? 40 : 3);
    return "wait " + (1 + dice.nextInt((int) most));
  }
}
