package cabinet.engine.script;

import cabinet.engine.facts.Json;
import cabinet.engine.run.Checkpoints;
import cabinet.engine.run.FileEvent;
import cabinet.engine.run.Journal;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Memory;
import cabinet.engine.run.Run;
import cabinet.engine.run.Step;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes a run as a recording: whole, or piece by piece as it grows. {@link Playback} reads it. */
public final class Recorder {
  /** The version of the format. */
  static final int FORMAT = 1;

  public static final String FIRST_WORD = "@cabinet-recording";

  /** The first word of the comment that holds a recording's {@link Checkpoints}. */
  static final String CHECKPOINTS = "checkpoints";

  private final Launch launch;
  private boolean begun;
  private int linesWritten;
  private int filesWritten;

  public Recorder(Launch launch) {
    this.launch = launch;
  }

  /** Writes a whole recording, with its checksum. */
  public static void write(Run run, Appendable out) throws IOException {
    String checksum = Checkpoints.checksum(run.facts());
    Recorder recorder = new Recorder(run.launch());
    recorder.header(out);
    Optional<Checkpoints> checkpoints = run.checkpoints();
    if (checkpoints.isPresent() && !checkpoints.get().isEmpty()) {
      out.append("# " + CHECKPOINTS + " " + checkpoints.get() + "\n");
    }
    recorder.writeNew(out);
    out.append("@checksum ").append(checksum).append('\n');
  }

  /** Writes a run that has crashed or hung, with the step that it was in and with no checksum. */
  public static void writeUnfinished(Launch launch, Appendable out) throws IOException {
    launch.journal().commitPending();
    new Recorder(launch).writeNew(out);
  }

  /** Writes what has happened since the last call. File results stand before the lines. */
  public void writeNew(Appendable out) throws IOException {
    writeNew(out, launch.journal().size());
  }

  /** Does the same, but only up to a size that the journal has had. */
  public void writeNew(Appendable out, int size) throws IOException {
    if (!begun) {
      header(out);
    }
    Journal journal = launch.journal();

    List<FileEvent> files = journal.files();
    for (; filesWritten < files.size(); filesWritten++) {
      out.append("@file ").append(FileLines.write(files.get(filesWritten))).append('\n');
    }
    while (linesWritten < size) {
      String line = journal.line(linesWritten);
      int times = 1;
      while (times < Step.MOST_REPEATS
          && linesWritten + times < size
          && journal.line(linesWritten + times).equals(line)) {
        times++;
      }
      out.append(times > 1 ? "repeat " + times + " " : "").append(line).append('\n');
      linesWritten += times;
    }
  }

  private void header(Appendable out) throws IOException {
    begun = true;
    out.append(FIRST_WORD + " " + FORMAT + "\n");
    out.append("@activity " + launch.info().id() + "\n");
    out.append("@rules " + launch.info().rulesVersion() + "\n");
    out.append("@seed " + launch.seed() + "\n");
    for (Map.Entry<String, String> option : launch.options().entrySet()) {
      out.append("@option " + option.getKey() + " " + Json.bareOrQuoted(option.getValue()) + "\n");
    }
    for (Map.Entry<String, String> value : launch.memory().values().entrySet()) {
      out.append("@memory " + Memory.line(value.getKey(), value.getValue()) + "\n");
    }
  }
}
