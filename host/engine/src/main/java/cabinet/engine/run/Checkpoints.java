package cabinet.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.engine.facts.FactSheet;
import cabinet.engine.facts.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Short checksums of a run's facts after some of its moves, from which a replay that comes out
 * differently can tell where it first did. A move is any step but a wait. Each of the first 512
 * moves has one; after that, and where the facts are large, they grow sparser.
 */
public final class Checkpoints {
  private static final int MOVES_PER_EXTRA_GAP = 256;
  private static final int CHARS_PER_EXTRA_GAP = 4096;
  private static final int DIGITS = 4;

  private final TreeMap<Long, String> byMove = new TreeMap<>();
  private long nextAt = 1;

  /** Returns the facts as JSON, without the message, which depends on how a run was played. */
  private static String comparable(FactSheet facts) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>(facts.values());
    values.remove("message");
    return Json.write(values);
  }

  private static String crc(String json) {
    CRC32 crc = new CRC32();
    crc.update(json.getBytes(UTF_8));
    return Long.toHexString(1L << 32 | crc.getValue()).substring(1);
  }

  /** Returns the full checksum, which ends a recording. */
  public static String checksum(FactSheet facts) {
    return crc(comparable(facts));
  }

  boolean isDue(long moves) {
    return moves >= nextAt;
  }

  void add(long moves, FactSheet facts) {
    String json = comparable(facts);
    byMove.put(moves, crc(json).substring(0, DIGITS));
    nextAt = moves + Math.max(1, moves / MOVES_PER_EXTRA_GAP) + json.length() / CHARS_PER_EXTRA_GAP;
  }

  public boolean isEmpty() {
    return byMove.isEmpty();
  }

  /** Returns whether there is one for the position after so many moves. */
  public boolean has(long moves) {
    return byMove.containsKey(moves);
  }

  public boolean matches(long moves, FactSheet facts) {
    return checksum(facts).substring(0, DIGITS).equals(byMove.get(moves));
  }

  /** Reads what {@link #toString} wrote. They only explain a mismatch, so damage is passed over. */
  public static Checkpoints parse(String text) {
    Checkpoints parsed = new Checkpoints();
    long move = 0;
    try {
      for (String word : text.strip().split(" ", -1)) {
        int colon = word.indexOf(':');
        move = colon < 0 ? move + 1 : Long.parseLong(word.substring(0, colon));
        parsed.byMove.put(move, word.substring(colon + 1));
      }
      return parsed;
    } catch (NumberFormatException e) {
      return new Checkpoints();
    }
  }

  /** Returns words of the form {@code MOVE:HEX}, or {@code HEX} for the very next move. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    long last = 0;
    for (Map.Entry<Long, String> each : byMove.entrySet()) {
      text.append(' ').append(each.getKey() == last + 1 ? "" : each.getKey() + ":");
      text.append(each.getValue());
      last = each.getKey();
    }
    return text.toString().strip();
  }
}
