package cabinet.sokoban.generator;

import java.util.Arrays;

/**
 * Pulls a room's boxes off their goals in every possible way, to find the start that is furthest
 * from solved. Distance is counted in <em>hauls</em>: a haul takes one box anywhere. That follows
 * what people find hard far better than pushes do, since a long straight push takes no thought.
 */
final class Scrambler {
  /**
   * A start, and the fewest hauls that solve it.
   *
   * @param reach the squares that the keeper can walk to
   */
  record Start(long boxes, long reach, int hauls) {}

  private final int capacity;
  private final long[] boxes;
  private final long[] reaches;
  private final int[] hauls;

  /** For each position, the boxes that have been pulled from it. */
  private final long[] pulled;

  /** A hash table of positions: an index plus one, or zero. */
  private final int[] table;

  private final int[] slots;
  private int count;
  private long floor;

  /** It looks at no more than so many positions of a room, the nearest to solved first. */
  Scrambler(int capacity) {
    this.capacity = capacity;
    boxes = new long[capacity];
    reaches = new long[capacity];
    hauls = new int[capacity];
    pulled = new long[capacity];
    slots = new int[capacity];
    table = new int[4 * Integer.highestOneBit(capacity)];
  }

  /** How many positions the last room had. */
  int positions() {
    return count;
  }

  Start furthest(Room room) {
    Arrays.stream(slots, 0, count).forEach(slot -> table[slot] = 0);
    count = 0;
    floor = room.floor();
    long free = floor & ~room.goals();
    while (free != 0) {
      long reach = Room.flood(Long.lowestOneBit(free), free);
      find(room.goals(), reach, 0);
      free &= ~reach;
    }
    int best = 0;
    for (int at = 0; at < count; at++) {
      for (long rest = boxes[at]; rest != 0 && count < capacity; rest &= rest - 1) {
        haul(at, Long.lowestOneBit(rest), hauls[at] + 1);
      }
      best = appeal(at, room) > appeal(best, room) ? at : best;
    }
    return new Start(boxes[best], reaches[best], hauls[best]);
  }

  /** A start looks better with its boxes off the goals. */
  private int appeal(int at, Room room) {
    return 2 * hauls[at] - Long.bitCount(boxes[at] & room.goals());
  }

  /** Finds every position to which one box can be pulled. */
  private void haul(int at, long box, int distance) {
    if ((pulled[at] & box) != 0) {
      return;
    }
    pulled[at] |= box;
    for (int way = 0; way < 4 && count < capacity; way++) {
      long to = Room.shift(box, way) & reaches[at];
      long keeper = Room.shift(to, way) & reaches[at];
      if (keeper != 0) {
        long moved = boxes[at] ^ box ^ to;
        haul(find(moved, Room.flood(keeper, floor & ~moved), distance), to, distance);
      }
    }
  }

  /** The index of a position, which is added at that distance if it is new. */
  private int find(long placed, long reach, int distance) {
    long hash = (placed * 0x9E3779B97F4A7C15L + reach) * 0xBF58476D1CE4E5B9L;
    int slot = (int) (hash >>> 40) & (table.length - 1);
    for (; table[slot] != 0; slot = (slot + 1) & (table.length - 1)) {
      int at = table[slot] - 1;
      if (boxes[at] == placed && reaches[at] == reach) {
        return at;
      }
    }
    boxes[count] = placed;
    reaches[count] = reach;
    hauls[count] = distance;
    pulled[count] = 0;
    slots[count] = slot;
    table[slot] = ++count;
    return count - 1;
  }
}
