package cabinet.host.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.BadInput;
import cabinet.api.TextFiles;
import cabinet.engine.facts.Unmet;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Streams the lines of a script or a recording, in any encoding that {@link TextFiles} knows. It
 * never waits for more than the line that it is asked for, so a program can talk to it over a pipe.
 */
public final class Lines implements AutoCloseable {
  private static final long LARGEST = 256L << 20;

  /** Enough for the largest file that a recording can hold. */
  private static final int LONGEST_LINE = 40 << 20;

  private final String name;
  private final InputStream in;
  private final char[] buffer = new char[1 << 14];
  private @Nullable Reader reader;
  private boolean wide;
  private int position;
  private int limit;
  private long total;
  private boolean afterReturn;
  private boolean ended;
  private int number;

  public Lines(String name, InputStream in) {
    this.name = name;
    this.in = new BufferedInputStream(in);
  }

  /**
   * Opens a file.
   *
   * @throws BadInput if it cannot be read, or is too large
   */
  public static Lines of(Path file) {
    try {
      if (Files.size(file) > LARGEST) {
        throw tooLarge(file.toString());
      }
      return new Lines(file.toString(), new FileInputStream(file.toFile()));
    } catch (IOException e) {
      throw UserFiles.unreadable(file.toString(), e);
    }
  }

  /** Returns the next line, or null at the end. */
  public @Nullable String next() {
    StringBuilder line = new StringBuilder();
    boolean ascii = true;
    ended = false;
    while (!ended && (position < limit || fill())) {
      char c = buffer[position++];
      boolean skipped = afterReturn && c == '\n';
      afterReturn = c == '\r';
      ended = !skipped && (c == '\n' || c == '\r');
      if (!skipped && !ended) {
        if (line.length() == LONGEST_LINE) {
          throw new BadInput(name + ", line " + (number + 1) + ": a line is limited to 40 MiB");
        }
        line.append(c);
        ascii &= c < 0x80;
      }
    }
    if (!ended && line.length() == 0) {
      return null;
    }
    number++;
    String text = line.toString();
    return ascii ? text : TextFiles.decode(text.getBytes(wide ? UTF_8 : ISO_8859_1));
  }

  /** Returns whether the last line had no ending, as when its writer was killed. */
  public boolean isTorn() {
    return !ended;
  }

  /** Carries out something for the last line, and names the line in any complaint. */
  public void blame(Runnable work) {
    try {
      work.run();
    } catch (BadInput e) {
      throw new BadInput(place() + e.getMessage());
    } catch (Unmet e) {
      throw new Unmet(place() + e.getMessage());
    }
  }

  private String place() {
    return name + (number == 0 ? "" : ", line " + number) + ": ";
  }

  private boolean fill() {
    try {
      if (reader == null) {
        byte[] start = new byte[256];
        in.mark(start.length);
        int length = Math.max(0, in.read(start));
        in.reset();
        Optional<Charset> charset = TextFiles.wideCharset(Arrays.copyOf(start, length));
        wide = charset.isPresent();
        reader = new InputStreamReader(in, charset.orElse(ISO_8859_1));
      }
      position = 0;
      limit = Math.max(0, reader.read(buffer));
    } catch (IOException e) {
      throw UserFiles.unreadable(name, e);
    }
    total += limit;
    if (total > LARGEST) {
      throw tooLarge(name);
    }
    return limit > 0;
  }

  private static BadInput tooLarge(String name) {
    return new BadInput(name + " is larger than the limit of 256 MiB for a script or recording");
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException e) {
      throw UserFiles.unreadable(name, e);
    }
  }
}
