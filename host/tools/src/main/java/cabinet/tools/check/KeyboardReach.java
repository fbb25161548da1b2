package cabinet.tools.check;

import cabinet.api.Action;
import cabinet.api.Control;
import cabinet.api.Direction;
import cabinet.api.scene.Button;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Target;
import cabinet.engine.input.KeyMap;
import cabinet.engine.input.Spot;
import cabinet.engine.input.Targets;
import cabinet.engine.run.Run;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Finds targets and buttons that a player with only a keyboard cannot use. */
final class KeyboardReach {
  /** Beyond this the search is slow, and such a scene is a plain grid. */
  private static final int MOST_SPOTS = 2500;

  private static final int MOST_VERDICTS = 500;

  /** Where the focus is, and the column that it keeps to on its way up or down. */
  private record Place(Spot spot, double column) {}

  private final Map<List<Object>, List<Finding>> verdicts = new HashMap<>();

  /** The walk is slow, so it is done once for each arrangement, whatever a slider's value. */
  List<Finding> faults(Run run, Scene scene) {
    Targets targets = new Targets(scene);
    List<Object> arrangement = new ArrayList<>(List.of(run.launch().options()));
    targets.buttons().forEach(button -> arrangement.add(button.action()));
    List<Target> all = new ArrayList<>(targets.onStage());
    all.addAll(targets.destinations().onStage());
    for (Target each : all) {
      arrangement.add(
          List.of(each.box(), each.rows(), each.cols(), each.action(), each.secondAction()));
    }
    if (verdicts.size() == MOST_VERDICTS) {
      verdicts.clear();
    }
    return verdicts.computeIfAbsent(
        arrangement,
        unused -> judge(new KeyMap(run.launch().controls(), Map.of(), false), targets));
  }

  private static List<Finding> judge(KeyMap keys, Targets targets) {
    Set<String> declared = new HashSet<>(Set.of("enter"));
    Set<String> reached = new HashSet<>();
    for (Control control : keys.controls()) {
      declared.add(Action.of(control.action()).name());
      if (!keys.keysOf(control).isEmpty()) {
        reached.add(control.action());
      }
      control
          .typed()
          .codePoints()
          .forEach(c -> reached.add(control.action() + " " + Character.toString(c)));
    }
    // With the arrows free the focus is always out, and an activity's own keys come first. With
    // them bound, Tab takes the focus out, and there it has every key.
    boolean free = keys.leavesArrowsFree();
    boolean tabs = keys.control("tab") == null;
    boolean fires = free ? keys.control("enter") == null || keys.control("space") == null : tabs;
    boolean firesSecond =
        free ? !keys.takes("f") : tabs && (keys.control("f") != null || !keys.takes("f"));
    Map<String, String> wanted = new LinkedHashMap<>();
    for (Button button : targets.buttons()) {
      // These two are the host's, so no control declares them.
      if (!Set.of("undo", "redo").contains(button.action())) {
        wanted.put(button.action(), button.label());
      }
      if (fires && (tabs || targets.onStage().isEmpty())) {
        reached.add(button.action());
      }
    }
    Predicate<Spot> focusable = focusable(targets);
    for (Target target : targets.onStage()) {
      long cells = Math.min(MOST_SPOTS, (long) target.rows() * target.cols());
      for (int cell = 0; cell < cells; cell++) {
        Spot spot = new Spot(target, cell / target.cols(), cell % target.cols());
        wanted.put(spot.action(), target.label());
        wanted.put(spot.secondAction(), target.label());
        if (focusable.test(spot)) {
          reached.add(fires ? spot.action() : "");
          reached.add(firesSecond ? spot.secondAction() : "");
        }
      }
    }
    wanted.remove("");
    for (Map.Entry<String, String> each : wanted.entrySet()) {
      String what = "the target '" + each.getValue() + "' sends '" + each.getKey() + "', which ";
      if (!declared.contains(Action.of(each.getKey()).name())) {
        return List.of(new Finding(Rule.UNDECLARED, "info()", what + "is no declared action"));
      } else if (!reached.contains(each.getKey())) {
        return List.of(new Finding(Rule.REACH, "draw()", what + "no key can reach"));
      }
    }
    return unreachedDestination(targets.destinations());
  }

  private static List<Finding> unreachedDestination(Targets places) {
    Predicate<Spot> focusable = focusable(places);
    for (Target place : places.onStage()) {
      if (!focusable.test(new Spot(place, 0, 0))) {
        String problem = "no key can reach the destination '" + place.label() + "'";
        return List.of(new Finding(Rule.REACH, "draw()", problem));
      }
    }
    return List.of();
  }

  /** Walks the focus everywhere that the arrow keys lead. */
  private static Predicate<Spot> focusable(Targets targets) {
    Spot first = targets.first();
    if (first == null
        || targets.onStage().stream().mapToLong(t -> (long) t.rows() * t.cols()).sum()
            > MOST_SPOTS) {
      return spot -> true;
    }
    Set<Spot> spots = new HashSet<>();
    Set<Place> seen = new HashSet<>();
    Deque<Place> waiting = new ArrayDeque<>(List.of(new Place(first, first.centre().x())));
    while (!waiting.isEmpty()) {
      Place place = waiting.remove();
      spots.add(place.spot());
      for (Direction direction : Direction.values()) {
        Spot spot = targets.next(place.spot(), direction, place.column());
        boolean keepsColumn = direction.cols() == 0;
        Place next = new Place(spot, keepsColumn ? place.column() : spot.centre().x());
        if (seen.add(next)) {
          waiting.add(next);
        }
      }
    }
    return spots::contains;
  }
}
