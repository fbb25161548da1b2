package cabinet.engine.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.engine.facts.Json;
import cabinet.engine.run.FileEvent;
import cabinet.engine.run.Journal;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Run;
import java.io.IOException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Writes a run as a recording: whole, or piece by piece as it grows. {@link Playback} reads it. */
public final class Recorder {
  /** The version of the format. */
  static final int FORMAT = 1;

  static final String FIRST_WORD = "@cabinet-recording";

  private final Launch launch;
  private boolean begun;
  private int linesWritten;
  private int filesWritten;

  public Recorder(Launch launch) {
    this.launch = launch;
  }

  /** Writes a whole recording, with its checksum. */
  public static void write(Run run, Appendable out) throws IOException {
    String checksum = checksum(run);
    new Recorder(run.launch()).writeNew(out);
    out.append("@checksum ").append(checksum).append('\n');
  }

  /** Writes what has happened since the last call. File results stand before the lines. */
  public void writeNew(Appendable out) throws IOException {
    if (!begun) {
      begun = true;
      header(out);
    }
    Journal journal = launch.journal();
    int size = journal.size();
    List<FileEvent> files = journal.files();
    for (; filesWritten < files.size(); filesWritten++) {
      out.append("@file ").append(FileLines.write(files.get(filesWritten))).append('\n');
    }
    while (linesWritten < size) {
      String line = journal.line(linesWritten);
      int times = 1;
      while (times < Run.MOST_STEPS
          && linesWritten + times < size
          && journal.line(linesWritten + times).equals(line)) {
        times++;
      }
      out.append(times > 1 ? "repeat " + times + " " : "").append(line).append('\n');
      linesWritten += times;
    }
  }

  private void header(Appendable out) throws IOException {
    out.append(FIRST_WORD + " " + FORMAT + "\n");
    out.append("@activity " + launch.info().id() + "\n");
    out.append("@rules " + launch.info().rulesVersion() + "\n");
    out.append("@seed " + launch.seed() + "\n");
    for (Map.Entry<String, String> option : launch.options().entrySet()) {
      String value = option.getValue();
      String quoted = Json.write(value);
      boolean bare = !value.isEmpty() && quoted.equals('"' + value.strip() + '"');
      out.append("@option " + option.getKey() + " " + (bare ? value : quoted) + "\n");
    }
  }

  /** The CRC-32 of the facts as JSON, without the message, which depends on how it was played. */
  static String checksum(Run run) {
    Map<String, @Nullable Object> facts = new LinkedHashMap<>(run.facts().values());
    facts.remove("message");
    CRC32 crc = new CRC32();
    crc.update(Json.write(facts).getBytes(UTF_8));
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }
}
