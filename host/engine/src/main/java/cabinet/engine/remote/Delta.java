package cabinet.engine.remote;

import cabinet.engine.wire.WireReader;
import cabinet.engine.wire.WireWriter;
import java.io.IOException;
import java.util.Arrays;

/**
 * Writes bytes as a difference from others that the reader has: their length, and then in turn some
 * new bytes and a run to copy. A run is a length, and a distance back from the place that is being
 * written, as if the old bytes stood before the new.
 */
final class Delta {
  /** A shorter run would cost as much as its bytes. */
  private static final int SHORTEST_RUN = 5;

  /** How many earlier places with the same first bytes are tried for the longest run. */
  private static final int MOST_TRIES = 200;

  /** Only so many bytes, old and new together, are indexed. That bounds the time and the memory. */
  private static final int MOST_INDEXED = 1 << 20;

  private static final int HASH_BITS = 11;
  private static final int LARGEST = 256 << 20;

  private final byte[] both;

  /** For each hash the last place that has it, and for each place the one before, all plus 1. */
  private final int[] last = new int[1 << HASH_BITS];

  private final int[] earlier;
  private int indexed;

  /** The distance of the last run. After a changed value, the next is likely to be the same. */
  private int distance;

  private long triesLeft = 8L * MOST_INDEXED;

  private Delta(byte[] old, byte[] next) {
    both = Arrays.copyOf(old, old.length + next.length);
    System.arraycopy(next, 0, both, old.length, next.length);
    earlier = new int[Math.min(both.length, MOST_INDEXED)];
    distance = old.length;
  }

  static void write(byte[] old, byte[] next, WireWriter out) {
    new Delta(old, next).write(old.length, out.number(next.length));
  }

  private void write(int start, WireWriter out) {
    int written = start;
    int at = start;
    while (at + SHORTEST_RUN <= both.length) {
      int before = distance;
      int length = findRun(at);
      if (length == 0) {
        at++;
      } else {
        out.bytes(both, written, at).number(length).number(distance - before);
        at += length;
        written = at;
      }
    }
    if (written < both.length) {
      out.bytes(both, written, both.length);
    }
  }

  /** Returns the length of the best run for a place and sets its distance, or else returns 0. */
  private int findRun(int at) {
    for (; indexed < Math.min(at, earlier.length); indexed++) {
      int hash = hash(indexed);
      earlier[indexed] = last[hash];
      last[hash] = indexed + 1;
    }
    int best = Math.max(SHORTEST_RUN - 1, distance == 0 ? 0 : sameBytes(at - distance, at));
    int from = last[hash(at)] - 1;
    for (int tries = 0; tries < MOST_TRIES && from >= 0 && at + best < both.length; tries++) {
      if (triesLeft-- <= 0) {
        break;
      }
      int length = both[from + best] == both[at + best] ? sameBytes(from, at) : 0;
      if (length > best) {
        best = length;
        distance = at - from;
      }
      from = earlier[from] - 1;
    }
    return best < SHORTEST_RUN ? 0 : best;
  }

  private int hash(int at) {
    int hash = 0;
    for (int i = 0; i < SHORTEST_RUN; i++) {
      hash = hash * 31 + both[at + i];
    }
    return (hash * 0x9E3779B1) >>> (Integer.SIZE - HASH_BITS);
  }

  private int sameBytes(int from, int at) {
    // The range at the earlier place is the longer, so the two always differ somewhere.
    return Arrays.mismatch(both, from, both.length, both, at, both.length);
  }

  static byte[] read(byte[] old, WireReader in) throws IOException {
    byte[] both = Arrays.copyOf(old, old.length + (int) in.number(0, LARGEST));
    int distance = old.length;
    int at = old.length;
    while (at < both.length) {
      byte[] fresh = in.bytes();
      if (fresh.length > both.length - at) {
        throw WireReader.malformed("a difference that is too long");
      }
      System.arraycopy(fresh, 0, both, at, fresh.length);
      at += fresh.length;
      if (at < both.length) {
        int end = at + (int) in.number(SHORTEST_RUN, both.length - at);
        distance += (int) in.number(1 - distance, at - distance);
        // A run may overlap its own copy, so it goes byte by byte.
        for (; at < end; at++) {
          both[at] = both[at - distance];
        }
      }
    }
    return Arrays.copyOfRange(both, old.length, both.length);
  }
}
