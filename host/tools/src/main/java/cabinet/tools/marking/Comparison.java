package cabinet.tools.marking;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.scene.Scene;
import cabinet.engine.facts.Difference;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.facts.FactPath;
import cabinet.engine.facts.FactSheet;
import cabinet.engine.facts.Observed;
import cabinet.engine.run.Options;
import cabinet.engine.run.Run;
import cabinet.engine.script.ScriptLine;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One {@code :compare} line: how many random moves to make, and which facts must agree.
 *
 * @param named the facts that it names; with none, the outcome and all of the model's own
 */
record Comparison(ScriptLine line, int moves, List<FactPath> named) {
  private static final int MOST_MOVES = 10_000;

  /** The host's facts that say nothing about the rules. */
  private static final Set<String> IGNORED = Set.of("activity", "seed", "time", "message");

  /** A move, and the model's facts after it. */
  record Move(ScriptLine line, Map<String, @Nullable Object> facts) {}

  /**
   * Reads one.
   *
   * @throws BadInput if it is malformed
   */
  static Comparison parse(ScriptLine line) {
    Action words = Action.of(line.command().text());
    long moves = Options.number(ScriptLine.COMPARE, words.name(), 1, MOST_MOVES);
    return new Comparison(line, (int) moves, FactPath.all(words.text()));
  }

  /** Makes a move in the model's game and notes the facts, unless the model refuses it. */
  Optional<Move> observe(Game model, String move) {
    ScriptLine next = ScriptLine.parse(line.number(), move);
    if (!model.attempt(next)) {
      return Optional.empty();
    }
    Map<String, @Nullable Object> facts = new LinkedHashMap<>();
    Observed seen = new Snapshot(model.run());
    if (named.isEmpty()) {
      facts.putAll(seen.facts().values());
      facts.keySet().removeAll(IGNORED);
      // The activity's own facts tell a student more, so the outcome is compared last.
      facts.put("outcome", facts.remove("outcome"));
    }
    for (FactPath path : named) {
      try {
        facts.put(path.toString(), path.in(seen));
      } catch (ExpectationFailed e) {
        // The path leads past the end of a list just now, so there is nothing to compare.
      }
    }
    return Optional.of(new Move(next, facts));
  }

  /**
   * Makes the model's move in a submission's game.
   *
   * @throws ExpectationFailed if the facts then differ
   * @throws BadInput if the submission lacks one
   */
  void follow(Game game, Move move) {
    game.attempt(move.line());
    Observed seen = new Snapshot(game.run());
    if (named.isEmpty()) {
      Map<String, @Nullable Object> own = seen.facts().values();
      for (String name : move.facts().keySet()) {
        if (!own.containsKey(name)) {
          throw new BadInput("it reports no fact '" + name + "', which the model answer does");
        }
        compare(name, move, own.get(name));
      }
    }
    for (FactPath path : named) {
      if (move.facts().containsKey(path.toString())) {
        compare(path.toString(), move, path.in(seen));
      }
    }
  }

  private static void compare(String name, Move move, @Nullable Object actual) {
    Object wanted = move.facts().get(name);
    Difference first = Difference.between(name, wanted, actual);
    if (first != null) {
      throw new ExpectationFailed(
          "after '" + move.line() + "' it differs from the model answer at " + first,
          Difference.sideBySide(wanted, actual));
    }
  }

  /** Asks a run for its facts and its scene at most once each, however many paths are read. */
  private static final class Snapshot implements Observed {
    private final Run run;
    private @Nullable FactSheet facts;
    private @Nullable Scene scene;

    Snapshot(Run run) {
      this.run = run;
    }

    @Override
    public FactSheet facts() {
      facts = facts == null ? run.facts() : facts;
      return facts;
    }

    @Override
    public Scene scene() {
      scene = scene == null ? run.scene() : scene;
      return scene;
    }

    @Override
    public String title() {
      return run.title();
    }
  }
}
