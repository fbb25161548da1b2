package cabinet.web.jdk.java.util;

import cabinet.web.jdk.Instance;
import java.util.Random;

/** TeaVM has Java's generator, but makes numbers in a range from its bits in another way. */
public final class RandomPatch {
  private RandomPatch() {}

  @Instance
  public static int nextInt(Random random, int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("bound must be positive");
    }
    int bits = random.nextInt() >>> 1;
    return Integer.bitCount(bound) == 1
        ? (int) ((bound * (long) bits) >> 31)
        : below(bound, bits, random);
  }

  @Instance
  public static int nextInt(Random random, int origin, int bound) {
    checkRange(origin < bound);
    int range = bound - origin;
    int drawn = random.nextInt();
    if (Integer.bitCount(range) == 1) {
      return origin + (drawn & (range - 1));
    } else if (range > 0) {
      return origin + below(range, drawn >>> 1, random);
    }
    while (drawn < origin || drawn >= bound) {
      drawn = random.nextInt();
    }
    return drawn;
  }

  /**
   * Draws again while the bits are in the last, partial run of remainders, which would be unfair.
   */
  private static int below(int bound, int firstBits, Random random) {
    int bits = firstBits;
    while (bits - bits % bound > Integer.MAX_VALUE - (bound - 1)) {
      bits = random.nextInt() >>> 1;
    }
    return bits % bound;
  }

  @Instance
  public static long nextLong(Random random, long bound) {
    return nextLong(random, 0, bound);
  }

  @Instance
  public static long nextLong(Random random, long origin, long bound) {
    checkRange(origin < bound);
    long range = bound - origin;
    while (true) {
      long drawn = random.nextLong();
      long bits = drawn >>> 1;
      if ((range & (range - 1)) == 0) {
        return origin + (drawn & (range - 1));
      } else if (range > 0 && bits - bits % range <= Long.MAX_VALUE - (range - 1)) {
        return origin + bits % range;
      } else if (range < 0 && drawn >= origin && drawn < bound) {
        return drawn;
      }
    }
  }

  private static void checkRange(boolean isInOrder) {
    if (!isInOrder) {
      throw new IllegalArgumentException("bound must be greater than origin");
    }
  }
}
