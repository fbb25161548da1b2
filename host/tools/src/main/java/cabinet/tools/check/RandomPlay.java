package cabinet.tools.check;

import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.api.Option;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Run;
import cabinet.system.os.ShutdownHook;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Plays games at random, inspects each step, and shrinks the script of each new finding. */
final class RandomPlay {
  private static final int SHORTEST_GAME = 400;
  private static final int LONGEST_GAME = 2000;
  private static final long SHRINK_MILLIS = 3000;
  private static final int MOST_FINDINGS = 8;

  private final Playable activity;
  private final GameSetup given;
  private final OwnCode code;
  private final Inspector inspector;
  private final Disk files;
  private final Dice dice;
  private final Monkey monkey;
  private final Map<String, Finding> findings = new LinkedHashMap<>();
  private final List<GameTrace> traces = new ArrayList<>();
  private final OffStage offStage = new OffStage();
  private final HiddenKeys hiddenKeys = new HiddenKeys();
  private long steps;
  private long games;

  /** Whether this game is played from seats of their own, as every other one is that has them. */
  private boolean bySeat;

  /** Set by a hang or an exit, which is too slow to meet twice. */
  private boolean halted;

  RandomPlay(Playable activity, GameSetup given, OwnCode code, Inspector inspector, Disk files) {
    this.activity = activity;
    this.given = given;
    this.code = code;
    this.inspector = inspector;
    this.files = files;
    dice = new Dice(given.seed());
    monkey = new Monkey(dice);
  }

  /**
   * Plays until the steps or the time run out, and returns the trace of each game.
   *
   * @throws BadInput if the activity refuses to start with the given options
   */
  List<GameTrace> play(long mostSteps, long millis) {
    long began = System.nanoTime();
    BooleanSupplier more =
        () -> !halted && steps < mostSteps && (System.nanoTime() - began) / 1_000_000 < millis;
    long length = Math.max(SHORTEST_GAME, Math.min(LONGEST_GAME, mostSteps / 20));
    game(given, length, more);
    while (more.getAsBoolean() && findings.size() < MOST_FINDINGS) {
      game(varied(), length, more);
    }
    // The first game goes last, so that whatever one game leaves for the next is different there.
    Collections.rotate(traces, -1);
    return traces;
  }

  private GameSetup varied() {
    Map<String, String> options = new LinkedHashMap<>(given.options());
    for (Option option : activity.info().options()) {
      if (!option.choices().isEmpty() && dice.nextBoolean()) {
        options.putIfAbsent(option.name(), dice.pick(option.choices()));
      }
    }
    return new GameSetup(dice.nextInt(1_000_000), options);
  }

  private void game(GameSetup setup, long length, BooleanSupplier more) {
    steps++;
    games++;
    Map<Finding, List<String>> fresh = new LinkedHashMap<>();
    CheckedGame game = new CheckedGame(activity, setup);
    GameTrace trace = null;
    try (game) {
      Run run = game.begin(files);
      trace = new GameTrace(run.launch());
      traces.add(trace);
      bySeat = !run.status().seats().isEmpty() && games % 2 == 1;
      for (int step = 0; ; step++) {
        Inspector.Look look = inspector.look(run, bySeat);
        look.findings().forEach(finding -> note(finding, game, fresh));
        trace.add(look.facts(), look.scene());
        offStage.note(look.scene().stage());
        hiddenKeys.note(run);
        // A few steps after the end try undo, and moves that should be ignored.
        if (step == length
            || !more.getAsBoolean()
            || (run.status().isOver() && dice.nextInt(3) == 0)) {
          break;
        }
        steps++;
        game.take(bySeat ? monkey.nextBySeat(run) : monkey.next(run, look.scene()));
      }
    } catch (BadInput | ActivityFailure e) {
      if (!(e instanceof BadInput) || trace != null) {
        note(findingOf(e), game, fresh);
      } else if (setup.equals(given)) {
        throw e;
      }
    }
    fresh.forEach(
        (finding, lines) ->
            new Shrinker(lines, shorter -> repeat(finding.key(), setup, shorter), SHRINK_MILLIS)
                .shrink());
  }

  private void note(Finding finding, CheckedGame game, Map<Finding, List<String>> fresh) {
    if (findings.putIfAbsent(finding.key(), finding.after(game.script())) == null) {
      fresh.put(finding, game.lines());
    }
  }

  /** Plays lines again. If they lead to the finding, they become its script. */
  private Optional<List<String>> repeat(String key, GameSetup setup, List<String> lines) {
    if (halted) {
      return Optional.empty();
    }
    CheckedGame game = new CheckedGame(activity, setup);
    Optional<Finding> again;
    try (game) {
      Run run = game.begin(files);
      Iterator<String> rest = lines.iterator();
      again = withKey(inspector.look(run, bySeat).findings(), key);
      while (again.isEmpty() && rest.hasNext()) {
        game.take(rest.next());
        again = withKey(inspector.look(run, bySeat).findings(), key);
      }
    } catch (BadInput | ActivityFailure e) {
      Finding met = findingOf(e);
      again = halted ? Optional.of(met) : withKey(List.of(met), key);
    }
    again.ifPresent(finding -> findings.put(finding.key(), finding.after(game.script())));
    return again.map(finding -> game.lines());
  }

  private static Optional<Finding> withKey(List<Finding> found, String key) {
    return found.stream().filter(finding -> finding.key().equals(key)).findFirst();
  }

  private Finding findingOf(RuntimeException problem) {
    ActivityFailure failure = unlessCancelled(ActivityFailure.of(problem));
    Rule rule =
        switch (failure.kind()) {
          case HANG -> Rule.HANG;
          case EXIT -> Rule.EXIT;
          default -> Rule.CRASH;
        };
    halted |= rule != Rule.CRASH;
    String what = "it " + failure.getMessage();
    String place = code.placeOf(failure);
    // Where a stack runs out differs from one time to the next.
    return what.endsWith("stack overflowed")
        ? new Finding(rule, "in play", what + ", near " + place)
        : new Finding(rule, place, what);
  }

  /** Throws a failure that is no finding, because a signal is ending the check. */
  static ActivityFailure unlessCancelled(ActivityFailure failure) {
    if (ShutdownHook.isSignalled()) {
      throw failure;
    }
    return failure;
  }

  List<Finding> findings() {
    List<Finding> all = new ArrayList<>(findings.values());
    offStage.finding().ifPresent(all::add);
    all.addAll(hiddenKeys.findings());
    return all;
  }

  /** Says how much has been played. */
  String extent() {
    return "Played " + Report.count(steps, "random step") + " in " + Report.count(games, "game");
  }
}
