package cabinet.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Jazzer's entry point; {@code tools/fuzz} starts it. */
public final class Fuzz {
  private static final Target TARGET = Target.valueOf(System.getProperty("cabinet.fuzz"));

  private Fuzz() {}

  /** Writes the target's samples into a folder, as the first corpus. */
  public static void main(String[] args) throws IOException {
    List<byte[]> samples = TARGET.samples();
    for (int i = 0; i < samples.size(); i++) {
      Files.write(Path.of(args[0], "sample-" + i), samples.get(i));
    }
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    TARGET.accepts(input);
  }
}
