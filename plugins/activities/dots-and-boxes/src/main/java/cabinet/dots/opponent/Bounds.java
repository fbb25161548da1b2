package cabinet.dots.opponent;

/** What a search has learnt of the margins of positions. A new position may push out an old one. */
final class Bounds {
  private static final short UNKNOWN = Short.MAX_VALUE;

  private final long[] keys;
  private final short[] lowest;
  private final short[] highest;

  /** Makes room for 2 to the power of {@code bits} positions. */
  Bounds(int bits) {
    keys = new long[1 << bits];
    lowest = new short[keys.length];
    highest = new short[keys.length];
    // The position that a search starts from has the key zero.
    keys[0] = -1;
  }

  int atLeast(long key) {
    return keys[slot(key)] == key ? lowest[slot(key)] : -UNKNOWN;
  }

  int atMost(long key) {
    return keys[slot(key)] == key ? highest[slot(key)] : UNKNOWN;
  }

  void put(long key, int atLeast, int atMost) {
    keys[slot(key)] = key;
    lowest[slot(key)] = (short) atLeast;
    highest[slot(key)] = (short) atMost;
  }

  private int slot(long key) {
    return (int) key & (keys.length - 1);
  }
}
