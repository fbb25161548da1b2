package cabinet.engine.script;

import cabinet.api.BadInput;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.run.Applied;
import cabinet.engine.run.Checkpoints;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Options;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Run;
import cabinet.engine.run.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs a recording again. Steps are queued and sent to the worker many at a time, so that a long
 * recording does not cost a round trip for each.
 */
public final class Playback implements AutoCloseable {

  private final ScriptReader reader;
  private final Run run;
  private final Script script;
  private final Checkpoints checkpoints;
  private final List<Step> queued = new ArrayList<>();
  private final int[] queuedLines = new int[Script.BATCH];
  private long moves;
  private int lastLine;
  private int agreesUpTo;
  private int differsAt;

  /**
   * Starts the run that a recording's header describes.
   *
   * @throws BadInput if the activity cannot play it
   */
  public Playback(ScriptReader reader, Playable activity) {
    this.reader = reader;
    Header header = reader.header();
    try {
      header.checkRules(activity.info());
      long seed = header.seed().getAsLong();
      Map<String, String> options = Options.asRecorded(activity.info(), header.options());
      run = new Launch(activity, options, seed, header.memory()).start(reader.files());
    } catch (BadInput e) {
      reader.close();
      throw reader.at(0, e);
    }
    script = Script.recorded(run);
    Optional<String> written = header.comment(Recorder.CHECKPOINTS);
    checkpoints = written.isPresent() ? Checkpoints.parse(written.get()) : new Checkpoints();
  }

  /**
   * Plays a whole recording, and returns its run, which the caller closes.
   *
   * @throws BadInput if it is damaged
   * @throws ExpectationFailed if it comes out differently
   */
  public static Run playAll(ScriptReader reader, Playable activity) {
    try (reader) {
      Playback playback = new Playback(reader, activity);
      try {
        playback.playRest();
        playback.verify();
        return playback.run;
      } catch (RuntimeException e) {
        playback.close();
        throw e;
      }
    }
  }

  public Run run() {
    return run;
  }

  /** Plays every line that has not been read yet. */
  public void playRest() {
    for (ScriptLine line = nextLine(); line != null; line = nextLine()) {
      queue(line);
    }
    flush();
  }

  /** Returns the next line without playing it, or null at the end. */
  public @Nullable ScriptLine nextLine() {
    try {
      return reader.next();
    } catch (BadInput e) {
      flush(); // An earlier line may be at fault too.
      throw e;
    }
  }

  /** Returns the step of a line, as {@link ScriptLine#step} does. */
  @Nullable Step stepOf(ScriptLine line) {
    try {
      return line.times() == 0 ? null : line.step();
    } catch (BadInput e) {
      flush();
      throw reader.at(line.number(), e);
    }
  }

  /** Queues a line. It has taken effect once {@link #flush} returns. */
  public void queue(ScriptLine line) {
    Step step = stepOf(line);
    if (step == null) {
      flush();
      script.line(line, reader);
      return;
    }
    for (long i = 0; i < line.times(); i++) {
      queued.add(step);
      queuedLines[queued.size() - 1] = line.number();
      moves += step.isWait() ? 0 : 1;
      boolean checked = !step.isWait() && differsAt == 0 && checkpoints.has(moves);
      if (checked || queued.size() == Script.BATCH) {
        flush();
      }
      if (checked && checkpoints.matches(moves, run.facts())) {
        agreesUpTo = line.number();
      } else if (checked) {
        differsAt = line.number();
      }
    }
  }

  /** Sends what is queued. The last line goes by itself, as the run's message is that line's. */
  public void flush() {
    int count = queued.size();
    if (count == 0) {
      return;
    }
    List<Step> steps = List.copyOf(queued);
    queued.clear();
    int lastLineStart = count - 1;
    while (lastLineStart > 0 && queuedLines[lastLineStart - 1] == queuedLines[count - 1]) {
      lastLineStart--;
    }
    send(steps, 0, lastLineStart);
    if (queuedLines[count - 1] != lastLine) {
      lastLine = queuedLines[count - 1];
      run.clearMessage();
    }
    send(steps, lastLineStart, count);
  }

  private void send(List<Step> steps, int from, int to) {
    for (int next = from; next < to; next++) {
      Applied applied = run.takeAll(steps.subList(next, to));
      next += applied.taken();
      if (applied.refusal() != null) {
        throw reader.at(queuedLines[next], new BadInput(applied.refusal()));
      } else if (next < to && differsAt == 0) {
        // A recording holds only steps that took effect, so an ignored one shows a difference.
        differsAt = queuedLines[next];
      }
    }
  }

  /** Checks a wait that is about to be played in parts against the limits on a whole one. */
  void checkWait(int line, long millis) {
    flush();
    try {
      run.status().checkWait(millis);
    } catch (BadInput e) {
      throw reader.at(line, e);
    }
  }

  /**
   * Checks the end of the run against the recording's checksum, if it has one.
   *
   * @throws ExpectationFailed if they differ; the message says where they first did
   */
  public void verify() {
    flush();
    Optional<String> checksum = reader.checksum();
    if (checksum.isPresent() && !checksum.get().equals(Checkpoints.checksum(run.facts()))) {
      throw new ExpectationFailed(
          reader.name()
              + ": the replay came out differently from the recording"
              + firstDifference()
              + ". The file was changed, or the activity is not deterministic");
    }
  }

  private String firstDifference() {
    if (checkpoints.isEmpty()) {
      return differsAt > 0
          ? ", by line " + differsAt + " at the latest"
          : ": its checksum does not match, and it has no checkpoints to tell from which line on";
    }
    int last = differsAt > 0 ? differsAt : lastLine;
    return agreesUpTo == 0 || agreesUpTo + 1 >= last
        ? ", first at line " + last + (agreesUpTo == 0 ? " or before" : "")
        : ", first between line " + (agreesUpTo + 1) + " and line " + last;
  }

  /** Closes the file and the run. */
  @Override
  public void close() {
    reader.close();
    run.close();
  }
}
