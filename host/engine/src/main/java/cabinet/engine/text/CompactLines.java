package cabinet.engine.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * A list of lines that grows and shrinks at its end. All but the newest lines are kept in
 * compressed pages, so that the log of a game that lasts for hours fits in a small heap. Reading in
 * order is fast, because the page that was read last stays uncompressed.
 */
public final class CompactLines {
  private static final int PAGE_CHARS = 1 << 16;

  /** Compressed pages, by the index of their first line. */
  private final TreeMap<Integer, byte[]> pages = new TreeMap<>();

  private final List<String> tail = new ArrayList<>();
  private int tailStart;
  private long tailChars;
  private List<String> cached = List.of();
  private int cachedStart;

  public int size() {
    return tailStart + tail.size();
  }

  /** Appends a line, which must not hold a line break. */
  public void add(String line) {
    tail.add(line);
    tailChars += line.length() + 1;
    // One page's worth stays behind, so that going back and forth never recompresses a page.
    if (tailChars >= 2 * PAGE_CHARS) {
      compressOldest();
    }
  }

  public String get(int index) {
    if (index >= tailStart) {
      return tail.get(index - tailStart);
    } else if (index < cachedStart || index >= cachedStart + cached.size()) {
      Map.Entry<Integer, byte[]> page = Objects.requireNonNull(pages.floorEntry(index));
      cached = decompress(page.getValue());
      cachedStart = page.getKey();
    }
    return cached.get(index - cachedStart);
  }

  /** Drops every line from an index on. */
  public void truncate(int length) {
    if (length < tailStart) {
      tailStart = Objects.requireNonNull(pages.floorKey(length));
      tail.clear();
      tail.addAll(decompress(Objects.requireNonNull(pages.get(tailStart))));
      tailChars = charsIn(tail);
      pages.tailMap(tailStart).clear();
      cached = List.of();
    }
    List<String> dropped = tail.subList(length - tailStart, tail.size());
    tailChars -= charsIn(dropped);
    dropped.clear();
  }

  private static long charsIn(List<String> lines) {
    long chars = 0;
    for (String line : lines) {
      chars += line.length() + 1;
    }
    return chars;
  }

  private void compressOldest() {
    StringBuilder text = new StringBuilder();
    int count = 0;
    while (text.length() < PAGE_CHARS) {
      text.append(tail.get(count++)).append('\n');
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    try (OutputStream out = new DeflaterOutputStream(bytes, deflater)) {
      out.write(text.toString().getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    pages.put(tailStart, bytes.toByteArray());
    tail.subList(0, count).clear();
    tailStart += count;
    tailChars -= text.length();
  }

  private static List<String> decompress(byte[] page) {
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(page))) {
      String[] lines = new String(in.readAllBytes(), UTF_8).split("\n", -1);
      return Arrays.asList(lines).subList(0, lines.length - 1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
