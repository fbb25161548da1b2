package cabinet.sokoban.tools;

import cabinet.sokoban.Corpus;
import cabinet.sokoban.reader.LevelFile;
import cabinet.sokoban.rules.BadLevelException;
import cabinet.sokoban.rules.Game;
import cabinet.sokoban.solver.Solver;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** Runs the solver on every level of some collections, and replays each solution by the rules. */
public final class Benchmark {
  private static final String USAGE = "usage: sokoban bench [--seconds N] [--cpu] FILE...";
  private static final LongSupplier CPU =
      ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime;

  private final List<Integer> unsolved = new ArrayList<>();
  private final double seconds;
  private final LongSupplier clock;
  private long pushes;
  private long moves;

  private Benchmark(double seconds, LongSupplier clock) {
    this.seconds = seconds;
    this.clock = clock;
  }

  public static void main(String[] args) {
    double seconds = 10;
    LongSupplier clock = System::nanoTime;
    List<Path> files = new ArrayList<>();
    for (int i = 0; i < args.length; i++) {
      if (args[i].equals("--seconds")
          && i + 1 < args.length
          && args[i + 1].matches("\\d*\\.?\\d+")) {
        seconds = Double.parseDouble(args[++i]);
      } else if (args[i].equals("--cpu")) {
        clock = CPU;
      } else if (args[i].startsWith("-")) {
        fail(USAGE);
      } else {
        files.add(Path.of(args[i]));
      }
    }
    if (files.isEmpty()) {
      fail(USAGE);
    }
    for (Path file : files) {
      try {
        new Benchmark(seconds, clock).run(file.getFileName().toString(), Corpus.read(file));
      } catch (IOException | BadLevelException e) {
        fail(file + ": " + (e instanceof IOException ? "cannot be read" : e.getMessage()));
      }
    }
  }

  private static void fail(String message) {
    System.err.println(message);
    System.exit(2);
  }

  private void run(String name, LevelFile levels) {
    long wall = System.nanoTime();
    long cpu = CPU.getAsLong();
    int playable = 0;
    for (int index = 0; index < levels.size(); index++) {
      System.err.printf(
          "\r%s: level %d of %d, %d solved",
          name, index + 1, levels.size(), playable - unsolved.size());
      try {
        solve(index + 1, Game.start(levels.level(index)));
        playable++;
      } catch (BadLevelException e) {
        System.err.printf("; skipped, as %s%n", e.getMessage());
      }
    }
    System.err.println();
    System.out.printf(
        Locale.ROOT,
        "%s: solved %d of %d in %.1f s (%.1f s of CPU), %d pushes, %d moves; unsolved %s%n",
        name,
        playable - unsolved.size(),
        playable,
        (System.nanoTime() - wall) / 1e9,
        (CPU.getAsLong() - cpu) / 1e9,
        pushes,
        moves,
        unsolved);
  }

  private void solve(int number, Game start) {
    Solver.Answer answer = new Solver(start).solve(deadline());
    Game end = start.after(answer.steps());
    if (end.isWon()) {
      pushes += end.pushes();
      moves += end.moves();
    } else if (answer.verdict() == Solver.Verdict.SOLVED) {
      throw new AssertionError("the solution of level " + number + " does not win");
    } else {
      unsolved.add(number);
      if (answer.verdict() != Solver.Verdict.STOPPED) {
        System.err.printf("; %s%n", answer.verdict());
      }
    }
  }

  /** CPU time is slow to read and never runs ahead of the wall, so the wall is asked first. */
  private BooleanSupplier deadline() {
    long budget = (long) (seconds * 1e9);
    long end = clock.getAsLong() + budget;
    long[] nextLook = {System.nanoTime() + budget};
    return () -> {
      if (System.nanoTime() < nextLook[0]) {
        return false;
      }
      long left = end - clock.getAsLong();
      nextLook[0] = System.nanoTime() + left;
      return left <= 0;
    };
  }
}
