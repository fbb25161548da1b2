package cabinet.tools.marking;

import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.api.scene.Scene;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.script.ScriptLine;
import cabinet.tools.check.Monkey;
import cabinet.tools.check.Shrinker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the model answer does at one {@code :compare} line. The moves are chosen once, from what the
 * model offers a player, so every submission gets the same ones. When the model's game ends before
 * they are used up, another round starts from the position at that line.
 */
final class ModelPlay {
  /** A few moves after the end show whether a submission has stopped too. */
  private static final int MOVES_AFTER_END = 2;

  private static final int MOST_TRIES_A_MOVE = 50;
  private static final long SHRINKING_MILLIS = 1500;

  /** These need more of a submission than its rules. */
  private static final Set<String> LEFT_OUT = Set.of("undo", "redo", "hint");

  private final Comparison comparison;
  private final Game model;
  private final Object modelLock;
  private final List<ScriptLine> before;
  private final List<List<Comparison.Move>> rounds = new ArrayList<>();

  /**
   * Plays the rounds in the model's game, which stands at the line.
   *
   * @param modelLock guards the model's child, which every line and every submission shares
   */
  ModelPlay(Comparison comparison, Game model, Object modelLock) {
    this.comparison = comparison;
    this.model = model;
    this.modelLock = modelLock;
    before = model.moves();
    int total = model.run().status().isOver() ? 1 : comparison.moves();
    Monkey monkey = new Monkey(new Dice(model.run().launch().seed() * 31 + before.size()));
    for (int left = total; left > 0; left -= rounds.get(rounds.size() - 1).size()) {
      if (!rounds.isEmpty()) {
        model.start(before);
      }
      rounds.add(playRound(monkey, left));
    }
  }

  private List<Comparison.Move> playRound(Monkey monkey, int most) {
    List<Comparison.Move> round = new ArrayList<>();
    for (int afterEnd = 0; round.size() < most && afterEnd < MOVES_AFTER_END; ) {
      afterEnd += model.run().status().isOver() ? 1 : 0;
      round.add(nextMove(monkey));
    }
    return round;
  }

  private Comparison.Move nextMove(Monkey monkey) {
    Scene scene = model.run().scene();
    for (int tries = 0; tries < MOST_TRIES_A_MOVE; tries++) {
      String line = monkey.next(model.run(), scene);
      Optional<Comparison.Move> move =
          LEFT_OUT.contains(line) ? Optional.empty() : comparison.observe(model, line);
      if (move.isPresent()) {
        return move.get();
      }
    }
    return comparison.observe(model, "wait 1").orElseThrow();
  }

  /**
   * Has a submission make the same moves, from its game that stands at the line. Returns the
   * shortest failure that was found, or nothing if it agrees throughout.
   */
  Optional<Verdict> follow(Game game, String place) {
    List<ScriptLine> own = game.moves();
    for (int i = 0; i < rounds.size(); i++) {
      Optional<Disagreement> found = follow(game, i == 0 ? null : own, rounds.get(i), place);
      if (found.isPresent()) {
        return Optional.of(shrink(found.get(), game, own, place));
      }
    }
    return Optional.empty();
  }

  /**
   * A failure in a round.
   *
   * @param moves the round's moves, up to the one that failed
   * @param isCostly whether each further try would cost a time limit or a new JVM
   */
  private record Disagreement(Verdict verdict, List<String> moves, boolean isCostly) {}

  /** Takes the moves to start afresh with, or null to go on with the game as it stands. */
  private Optional<Disagreement> follow(
      Game game, @Nullable List<ScriptLine> start, List<Comparison.Move> round, String place) {
    List<String> made = new ArrayList<>();
    try {
      if (start != null) {
        game.start(start);
      }
      for (Comparison.Move move : round) {
        made.add(move.line().toString());
        comparison.follow(game, move);
      }
      return Optional.empty();
    } catch (BadInput | ExpectationFailed | ActivityFailure e) {
      boolean isCostly =
          e instanceof ActivityFailure failure && failure.kind() != ActivityFailure.Kind.CRASH;
      return Optional.of(new Disagreement(game.fail(place, e), made, isCostly));
    }
  }

  private Verdict shrink(Disagreement first, Game game, List<ScriptLine> start, String place) {
    List<Disagreement> found = new ArrayList<>(List.of(first));
    Function<List<String>, Optional<List<String>>> trial =
        moves -> {
          Optional<Disagreement> shorter = follow(game, start, replay(moves), place);
          shorter.ifPresent(found::add);
          return shorter.map(Disagreement::moves);
        };
    if (!first.isCostly()) {
      new Shrinker(first.moves(), trial, SHRINKING_MILLIS).shrink();
    }
    return found.get(found.size() - 1).verdict();
  }

  /** Returns what the model does with other moves, as far as it gets. */
  private List<Comparison.Move> replay(List<String> moves) {
    List<Comparison.Move> round = new ArrayList<>();
    synchronized (modelLock) {
      try {
        model.start(before);
        moves.forEach(move -> comparison.observe(model, move).ifPresent(round::add));
      } catch (BadInput | ActivityFailure e) {
        // A fault of the model's on moves that no test asks for must not count against a student.
      }
    }
    return round;
  }
}
