package cabinet.engine.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.BadInput;
import cabinet.api.TextFiles;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Streams the lines of a script or a recording, in any encoding that {@link TextFiles} knows. It
 * never waits for more than the line that it is asked for, so a program can talk to it over a pipe.
 */
public final class Lines implements AutoCloseable {
  /** The size limit of a script or a recording, in bytes. */
  public static final long LARGEST = 256L << 20;

  /** Enough for the largest file that a recording can hold. */
  private static final int LONGEST_LINE = 40 << 20;

  private final String name;
  private final InputStream in;
  private @Nullable BufferedReader reader;
  private Charset bytesOfLine = ISO_8859_1;
  private boolean sawEnd;
  private int number;

  /** Takes the name that messages give the stream. */
  public Lines(String name, InputStream in) {
    this.name = name;
    this.in = new BufferedInputStream(in);
  }

  public static Lines of(String name, String text) {
    return new Lines(name, new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  public static BadInput tooLarge(String name) {
    return new BadInput(name + " is larger than the limit of 256 MiB for a script or recording");
  }

  public String name() {
    return name;
  }

  /** Returns the number of the line that was read last, from 1. */
  public int number() {
    return number;
  }

  /** Returns whether the line that was read last had no ending, as when its writer was killed. */
  public boolean isTorn() {
    return sawEnd;
  }

  /** Returns the next line, or null at the end. */
  public @Nullable String next() {
    try {
      String line = (reader == null ? open() : reader).readLine();
      if (line == null) {
        return null;
      }
      number++;
      return line.isEmpty() || isAscii(line) ? line : TextFiles.decode(line.getBytes(bytesOfLine));
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** {@code TextFiles.decode} would take a short line that holds zeros for UTF-16. */
  private static boolean isAscii(String line) {
    for (int i = 0; i < line.length(); i++) {
      if (line.charAt(i) >= 0x80) {
        return false;
      }
    }
    return true;
  }

  /** Latin-1 maps each byte to one character, which leaves the decoding to {@link #next}. */
  private BufferedReader open() throws IOException {
    byte[] start = new byte[256];
    in.mark(start.length);
    int length = Math.max(0, in.read(start));
    in.reset();
    Optional<Charset> wide = TextFiles.wideCharset(Arrays.copyOf(start, length));
    bytesOfLine = wide.isPresent() ? UTF_8 : ISO_8859_1;
    reader = new BufferedReader(new Limited(new InputStreamReader(in, wide.orElse(ISO_8859_1))));
    return reader;
  }

  private BadInput unreadable(IOException e) {
    return new BadInput(name + " cannot be read: " + e.getMessage());
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** Enforces the limits before {@code readLine} has collected more than they allow. */
  private final class Limited extends FilterReader {
    private long total;
    private int lineLength;

    Limited(Reader in) {
      super(in);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      int count = super.read(buffer, offset, length);
      sawEnd = count < 0;
      total += Math.max(0, count);
      if (total > LARGEST) {
        throw tooLarge(name);
      }
      for (int i = offset; i < offset + count; i++) {
        lineLength = buffer[i] == '\n' || buffer[i] == '\r' ? 0 : lineLength + 1;
        if (lineLength > LONGEST_LINE) {
          throw new BadInput(name + ", line " + (number + 1) + ": a line is limited to 40 MiB");
        }
      }
      return count;
    }
  }
}
