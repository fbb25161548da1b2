package cabinet.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;

/**
 * Reads text as people really save it: UTF-8, UTF-16 or Latin-1, with or without a byte order mark,
 * and with any line ending.
 */
public final class TextFiles {
  private static final int SAMPLE = 256;

  private TextFiles() {}

  /** Returns the text of a whole file, with no mark and with {@code \n} ending its lines. */
  public static String decode(byte[] bytes) {
    Charset charset = wideCharset(bytes).orElse(UTF_8);
    String text = new String(bytes, charset);
    if (charset.equals(UTF_8) && text.indexOf('\uFFFD') >= 0 && !isUtf8(bytes)) {
      text = new String(bytes, ISO_8859_1);
    }
    return text.substring(markLength(text)).replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Returns the kind of UTF-16 that a file with this beginning is in, if it is in one. */
  public static Optional<Charset> wideCharset(byte[] start) {
    if (start.length < 2) {
      return Optional.empty();
    }
    int first = (start[0] & 0xFF) << 8 | (start[1] & 0xFF);
    if (first == 0xFEFF || first == 0xFFFE) {
      return Optional.of(first == 0xFEFF ? UTF_16BE : UTF_16LE);
    }
    // With no mark, UTF-16 shows in the zero half of each ASCII character.
    int length = Math.min(start.length, SAMPLE);
    int[] zeros = new int[2];
    for (int i = 0; i < length; i++) {
      zeros[i % 2] += start[i] == 0 ? 1 : 0;
    }
    if (Math.abs(zeros[0] - zeros[1]) * 6 < length) {
      return Optional.empty();
    }
    return Optional.of(zeros[0] > zeros[1] ? UTF_16BE : UTF_16LE);
  }

  private static int markLength(String text) {
    if (text.startsWith("\u00EF\u00BB\u00BF")) {
      return 3;
    }
    return text.startsWith("\uFEFF") ? 1 : 0;
  }

  private static boolean isUtf8(byte[] bytes) {
    try {
      UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }
}
