package cabinet.host.check;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.api.Option;
import cabinet.engine.run.Run;
import cabinet.host.process.Crashes;
import cabinet.host.process.Stuck;
import java.io.IOException;
import java.io.Writer;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Plays games at random, inspects each step, and shrinks the script of each new finding. */
final class RandomPlay {
  private static final int SHORTEST_GAME = 400;
  private static final int LONGEST_GAME = 2000;
  private static final long SHRINK_MILLIS = 3000;
  private static final int MOST_FINDINGS = 8;

  private final Activity activity;
  private final Start given;
  private final OwnCode code;
  private final Inspector inspector;
  private final Dice dice;
  private final Monkey monkey;
  private final Map<String, Finding> findings = Collections.synchronizedMap(new LinkedHashMap<>());
  private volatile @Nullable Attempt current;
  private volatile Tally tally = new Tally(0, 0);

  /** How much has been played. */
  record Tally(long steps, long games) {}

  RandomPlay(Activity activity, Start given, OwnCode code, Inspector inspector) {
    this.activity = activity;
    this.given = given;
    this.code = code;
    this.inspector = inspector;
    dice = new Dice(given.seed());
    monkey = new Monkey(dice);
  }

  /**
   * Plays until the steps or the time run out, and writes the {@link Trail} of each whole game.
   *
   * @throws BadInput if the activity refuses to start with the given options
   */
  void play(long steps, long millis, Writer trails) throws IOException {
    long began = System.nanoTime();
    BooleanSupplier more =
        () -> tally.steps() < steps && (System.nanoTime() - began) / 1_000_000 < millis;
    long length = Math.max(SHORTEST_GAME, Math.min(LONGEST_GAME, steps / 20));
    // The first game goes last, so that whatever one game leaves for the next is different there.
    String first = game(given, length, more);
    while (more.getAsBoolean() && findings.size() < MOST_FINDINGS) {
      trails.write(game(varied(), length, more));
    }
    trails.write(first);
  }

  private Start varied() {
    Map<String, String> options = new LinkedHashMap<>(given.options());
    for (Option option : activity.info().options()) {
      if (!option.choices().isEmpty() && dice.nextBoolean()) {
        options.putIfAbsent(option.name(), dice.pick(option.choices()));
      }
    }
    return new Start(dice.nextInt(1_000_000), options);
  }

  private String game(Start start, long length, BooleanSupplier more) throws IOException {
    Attempt attempt = attempt(start);
    tally = new Tally(tally.steps() + 1, tally.games() + 1);
    Map<Finding, List<String>> fresh = new LinkedHashMap<>();
    Trail trail = null;
    try {
      Run run = attempt.begin();
      trail = new Trail(run.launch());
      for (int step = 0; ; step++) {
        Inspector.Look look = inspector.look(run);
        look.findings().forEach(finding -> note(finding, attempt, fresh));
        trail.mark(look.facts(), look.scene());
        // A few steps after the end try undo, and moves that should be ignored.
        if (step == length || !more.getAsBoolean() || (run.isOver() && dice.nextInt(3) == 0)) {
          break;
        }
        tally = new Tally(tally.steps() + 1, tally.games());
        attempt.take(monkey.next(run, look.scene()));
      }
    } catch (RuntimeException | Error e) {
      if (!(e instanceof BadInput) || trail != null) {
        note(crash(e), attempt, fresh);
      } else if (start.equals(given)) {
        throw e;
      }
    }
    fresh.forEach((finding, lines) -> shrink(finding, start, lines));
    return trail == null ? "" : trail.toString();
  }

  private void note(Finding finding, Attempt attempt, Map<Finding, List<String>> fresh) {
    if (!findings.containsKey(finding.key())) {
      findings.put(finding.key(), finding.after(attempt.start().script(attempt.lines())));
      fresh.put(finding, attempt.lines());
    }
  }

  private void shrink(Finding finding, Start start, List<String> lines) {
    new Shrinker(lines, shorter -> repeat(finding.key(), start, shorter), SHRINK_MILLIS).shrink();
  }

  /** Plays lines again. If they lead to the finding, they become its script. */
  private Optional<List<String>> repeat(String key, Start start, List<String> lines) {
    Attempt attempt = attempt(start);
    Optional<Finding> again;
    try {
      Run run = attempt.begin();
      Iterator<String> rest = lines.iterator();
      again = withKey(inspector.look(run).findings(), key);
      while (again.isEmpty() && rest.hasNext()) {
        attempt.take(rest.next());
        again = withKey(inspector.look(run).findings(), key);
      }
    } catch (RuntimeException | Error e) {
      again = withKey(List.of(crash(e)), key);
    }
    again.ifPresent(finding -> findings.put(key, finding.after(start.script(attempt.lines()))));
    return again.map(finding -> attempt.lines());
  }

  private static Optional<Finding> withKey(List<Finding> found, String key) {
    return found.stream().filter(finding -> finding.key().equals(key)).findFirst();
  }

  private Attempt attempt(Start start) {
    Attempt attempt = new Attempt(activity, start);
    current = attempt;
    return attempt;
  }

  private Finding crash(Throwable failure) {
    // Where a stack runs out differs from one time to the next.
    String where = failure instanceof StackOverflowError ? "in play" : code.placeOf(failure);
    String near = failure instanceof StackOverflowError ? ", near " + code.placeOf(failure) : "";
    return new Finding(Rule.CRASH, where, "it crashed: " + Crashes.cause(failure) + near);
  }

  /** Adds a finding about a game that will not go on. Any thread may call it. */
  void abandon(Rule rule, Stuck stuck) {
    Attempt attempt = current;
    Finding finding = new Finding(rule, code.placeOf(stuck), "it " + stuck.getMessage());
    findings.put(
        finding.key(),
        attempt == null ? finding : finding.after(attempt.start().script(attempt.lines())));
  }

  /** Returns a number that changes for as long as play gets on. */
  long pulse() {
    Attempt attempt = current;
    return attempt == null ? 0 : attempt.pulse();
  }

  List<Finding> findings() {
    return List.copyOf(findings.values());
  }

  Tally tally() {
    return tally;
  }
}
