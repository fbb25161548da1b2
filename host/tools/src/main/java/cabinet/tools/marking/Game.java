package cabinet.tools.marking;

import cabinet.api.BadInput;
import cabinet.api.render.Frame;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Adviser;
import cabinet.engine.run.AuthorTrace;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Run;
import cabinet.engine.script.Script;
import cabinet.engine.script.ScriptLine;
import cabinet.engine.text.PlainText;
import cabinet.system.os.ShutdownHook;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One script's game on one program. It keeps the moves so far, in order to show them and to play
 * them again. Expectations are judged here in the host, so the program never sees the answers.
 */
final class Game {
  private static final int MOST_MOVES_SHOWN = 60;

  /** The time for playing up to a crash or a hang again, only to see the screen before it. */
  private static final long LOOK_BACK_MILLIS = 1000;

  private final Program program;
  private final Function<Playable, Launch> launches;
  private final Disk files;
  private final long millis;
  private final List<ScriptLine> moves = new ArrayList<>();
  private final List<String> shown = new ArrayList<>();
  private @Nullable Run run;
  private @Nullable Script script;
  private boolean inMove;

  /** Takes the files that the game may read, and the real time that it may take. */
  Game(Program program, Function<Playable, Launch> launches, Disk files, long millis) {
    this.program = program;
    this.launches = launches;
    this.files = files;
    this.millis = millis;
  }

  /** Starts afresh, and plays some moves that have been played before. */
  void start(List<ScriptLine> earlier) {
    start(earlier, millis);
  }

  private void start(List<ScriptLine> earlier, long limit) {
    run = null;
    script = null;
    inMove = false;
    moves.clear();
    shown.clear();
    Launch launch = launches.apply(program.load());
    run = program.start(launch, new MemoryDisk(Map.of(), files), limit);
    script = Script.on(run, Adviser.USUAL_MILLIS);
    earlier.forEach(this::attempt);
  }

  Run run() {
    return Objects.requireNonNull(run);
  }

  List<ScriptLine> moves() {
    return List.copyOf(moves);
  }

  /** Carries out a line, and throws as {@link Script#line} does. */
  void play(ScriptLine line) {
    Script lines = Objects.requireNonNull(script);
    if (line.isExpectation()) {
      lines.line(line);
      return;
    }
    moves.add(line);
    shown.add(line.toString());
    inMove = true;
    lines.line(line);
    inMove = false;
    if (line.isInput()) {
      List<String> sent = lines.player(line.seat()).sent();
      annotate(sent.isEmpty() ? "sent no action" : "sent " + String.join(", ", sent));
    }
  }

  /** Makes a move, and returns false if it is refused. As in play, nothing has then changed. */
  boolean attempt(ScriptLine move) {
    try {
      play(move);
      return true;
    } catch (BadInput e) {
      inMove = false;
      annotate("refused: " + e.getMessage());
      return false;
    }
  }

  private void annotate(String note) {
    int last = shown.size() - 1;
    shown.set(last, shown.get(last) + "   (" + PlainText.oneLine(note) + ")");
  }

  /** Ends a game in which every line held. Its last picture must draw too. */
  Verdict pass() {
    return new Verdict("", List.of(), frame(), program.unload());
  }

  /** Ends a game in which something went wrong at some place in the script. */
  Verdict fail(String place, RuntimeException problem) {
    String reason = explain(place, problem);
    List<String> played = lastMoves();
    if (!(problem instanceof ActivityFailure)) {
      return new Verdict(reason, played, frameOrNull(this::frame), program.unload());
    }
    String printed = program.unload();
    Frame before = frameOrNull(this::frameBeforeFailure);
    program.unload();
    return new Verdict(reason, played, before, printed);
  }

  private List<String> lastMoves() {
    int omitted = Math.max(0, shown.size() - MOST_MOVES_SHOWN);
    List<String> last = new ArrayList<>(shown.subList(omitted, shown.size()));
    if (omitted > 0) {
      last.add(0, "(after " + omitted + " more)");
    }
    return last;
  }

  private Frame frame() {
    return Objects.requireNonNull(script).frame().build();
  }

  private Frame frameBeforeFailure() {
    start(moves().subList(0, moves.size() - (inMove ? 1 : 0)), Math.min(LOOK_BACK_MILLIS, millis));
    return frame();
  }

  private @Nullable Frame frameOrNull(Supplier<Frame> drawing) {
    try {
      return script == null ? null : drawing.get();
    } catch (ActivityFailure | BadInput e) {
      return null;
    }
  }

  /** Puts what went wrong into words, with the author's own line for a crash or a hang. */
  static String explain(String place, RuntimeException problem) {
    if (problem instanceof ExpectationFailed failed && !failed.illustration().isEmpty()) {
      return place + ": " + problem.getMessage() + "\n" + failed.illustration();
    } else if (!(problem instanceof ActivityFailure failure)) {
      return place + ": " + problem.getMessage();
    } else if (failure.kind() == ActivityFailure.Kind.CANCELLED && ShutdownHook.isSignalled()) {
      throw failure;
    } else {
      return place
          + ": it "
          + PlainText.oneLine("" + failure.getMessage())
          + AuthorTrace.place(failure.origin());
    }
  }
}
