package cabinet.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A source of chance that gives the same draws for a seed on every JDK and in every release. The
 * algorithm is SplitMix64.
 */
public final class Dice {
  private long state;

  /** Creates one. In an activity, use {@link Context#random} or a seed drawn from it. */
  public Dice(long seed) {
    state = seed;
  }

  /** Returns 64 random bits. */
  public long nextLong() {
    state += 0x9E3779B97F4A7C15L;
    long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }

  /** Returns a number from 0 up to but not including {@code bound}, each equally likely. */
  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("the bound must be above 0, not " + bound);
    }
    long evenLimit = Long.MAX_VALUE - Long.MAX_VALUE % bound;
    long draw;
    do {
      draw = nextLong() >>> 1;
    } while (draw >= evenLimit);
    return (int) (draw % bound);
  }

  /** Returns a number from 0 up to but not including 1. */
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1p-53;
  }

  /** Returns true or false, equally likely. */
  public boolean nextBoolean() {
    return nextLong() < 0;
  }

  /** Returns one of the items, each equally likely. */
  public <T> T pick(List<T> items) {
    return items.get(nextInt(items.size()));
  }

  /** Returns a new list of the items, in random order. */
  public <T> List<T> shuffled(List<T> items) {
    List<T> result = new ArrayList<>(items);
    for (int last = result.size() - 1; last > 0; last--) {
      Collections.swap(result, last, nextInt(last + 1));
    }
    return result;
  }

  /** Returns the seed from which the draws still to come follow. */
  public long seed() {
    return state;
  }

  /** Starts again from a seed. */
  public void reseed(long seed) {
    state = seed;
  }
}
