package cabinet.sokoban.generator;

import java.util.ArrayList;
import java.util.List;

/** Floor and goals within 8 x 8 squares, each a set of bits: bit 8 * row + column. */
record Room(long floor, long goals) {
  static final int SIDE = 8;

  private static final long FIRST_COLUMN = 0x0101010101010101L;
  private static final long LAST_COLUMN = FIRST_COLUMN << (SIDE - 1);

  static long bit(int row, int col) {
    return row < 0 || col < 0 || row >= SIDE || col >= SIDE ? 0 : 1L << (SIDE * row + col);
  }

  /** The squares moved one step: left, up, right or down, for a way of 0 to 3. */
  static long shift(long squares, int way) {
    return switch (way) {
      case 0 -> (squares & ~FIRST_COLUMN) >>> 1;
      case 1 -> squares >>> SIDE;
      case 2 -> (squares & ~LAST_COLUMN) << 1;
      default -> squares << SIDE;
    };
  }

  /** The free squares that can be walked to from the given ones. */
  static long flood(long from, long free) {
    long reached = from;
    for (long before = 0; before != reached; ) {
      before = reached;
      reached |= (shift(before, 0) | shift(before, 1) | shift(before, 2) | shift(before, 3)) & free;
    }
    return reached;
  }

  /** Whether the floor is in one piece, holds the goals, and has space for the keeper. */
  boolean isSound() {
    return (goals & ~floor) == 0
        && floor != goals
        && flood(Long.lowestOneBit(floor), floor) == floor;
  }

  /** The length of wall that faces the floor. Ragged rooms have more. */
  int perimeter() {
    int length = 0;
    for (int way = 0; way < 4; way++) {
      length += Long.bitCount(floor & ~shift(floor, way));
    }
    return length;
  }

  /** The room as a level, with just the walls that touch its floor. */
  List<String> rows(long boxes, long keeper) {
    List<String> rows = new ArrayList<>();
    int left = 0;
    while ((floor & FIRST_COLUMN << left) == 0) {
      left++;
    }
    for (int row = -1; row <= SIDE; row++) {
      StringBuilder line = new StringBuilder();
      for (int col = left - 1; col <= SIDE; col++) {
        long square = bit(row, col);
        if ((floor & square) == 0) {
          line.append(touchesFloor(row, col) ? '#' : ' ');
        } else {
          String symbols = (goals & square) == 0 ? "@$ " : "+*.";
          line.append(symbols.charAt(square == keeper ? 0 : (boxes & square) != 0 ? 1 : 2));
        }
      }
      if (!line.toString().isBlank()) {
        rows.add(line.toString());
      }
    }
    return rows;
  }

  private boolean touchesFloor(int row, int col) {
    long around = 0;
    for (int i = 0; i < 9; i++) {
      around |= bit(row + i / 3 - 1, col + i % 3 - 1);
    }
    return (floor & around) != 0;
  }
}
