package cabinet.sokoban.solver;

import java.util.Arrays;

/** A list of moves with what each leads to, kept in one array, and a cursor into it. */
final class Options {
  static final Options NONE = new Options(0);

  private static final int SCORE = 0;
  private static final int KEY = 1;
  private static final int MOVE = 2;
  private static final int FIELDS = 3;

  private long[] data;
  private int size;
  private int next;

  /** Whether there were more moves than this list was given. */
  boolean partial;

  Options(int capacity) {
    data = new long[FIELDS * capacity];
  }

  void clear() {
    size = 0;
  }

  int size() {
    return size;
  }

  void add(long score, long key, int from, int to, int side, boolean leaves) {
    add(score, key, (long) from << 32 | (long) to << 16 | side << 9 | (leaves ? 256 : 0));
  }

  /** Adds a move of another list, with a weight below 256. */
  void add(Options other, int index, int weight) {
    add(other.score(index), other.key(index), other.move(index) | weight);
  }

  private void add(long score, long key, long move) {
    if (FIELDS * size == data.length) {
      data = Arrays.copyOf(data, 2 * data.length + FIELDS);
    }
    data[FIELDS * size + SCORE] = score;
    data[FIELDS * size + KEY] = key;
    data[FIELDS * size + MOVE] = move;
    size++;
  }

  /** Takes a move out, and puts the last in its place. */
  void remove(int index) {
    System.arraycopy(data, FIELDS * --size, data, FIELDS * index, FIELDS);
  }

  /** The index of the lowest score, in a list that is not empty. */
  int best() {
    int best = 0;
    for (int i = 1; i < size; i++) {
      best = score(i) < score(best) ? i : best;
    }
    return best;
  }

  /** The index of the lowest score that beats another in a feature and overall, or -1. */
  int bestThatImproves(Feature feature, long other) {
    int best = -1;
    long least = other;
    for (int i = 0; i < size; i++) {
      if (score(i) < least && feature.in(score(i)) < feature.in(other)) {
        best = i;
        least = score(i);
      }
    }
    return best;
  }

  boolean hasNext() {
    return next < size;
  }

  /** Moves the cursor on, and returns the index that it was at. */
  int take() {
    return next++;
  }

  /** The score at the cursor. */
  long score() {
    return score(next);
  }

  long score(int index) {
    return data[FIELDS * index + SCORE];
  }

  /** The weight at the cursor. */
  int weight() {
    return weight(next);
  }

  int weight(int index) {
    return (int) move(index) & 255;
  }

  /** The key of the position that the move leads to. */
  long key(int index) {
    return data[FIELDS * index + KEY];
  }

  int from(int index) {
    return (int) (move(index) >>> 32);
  }

  int to(int index) {
    return (int) move(index) >>> 16;
  }

  int side(int index) {
    return (int) move(index) >> 9 & 3;
  }

  /** Whether the box leaves the floor where the move ends. */
  boolean leaves(int index) {
    return (move(index) & 256) != 0;
  }

  private long move(int index) {
    return data[FIELDS * index + MOVE];
  }
}
