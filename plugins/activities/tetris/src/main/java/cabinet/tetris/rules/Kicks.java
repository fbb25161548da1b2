package cabinet.tetris.rules;

import java.util.ArrayList;
import java.util.List;

/** The Super Rotation System's other places to try when a turn is blocked. */
final class Kicks {
  // A row for each clockwise turn, from the facing of that number: pairs of x (right) and y (up).
  private static final int[][][] THREE_WIDE = {
    {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
    {{1, 0}, {1, -1}, {0, 2}, {1, 2}},
    {{1, 0}, {1, 1}, {0, -2}, {1, -2}},
    {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}
  };
  private static final int[][][] FOUR_WIDE = {
    {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
    {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
    {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
    {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}
  };

  private Kicks() {}

  /** Returns the piece turned, in each place to try, in order. An O always fits the first. */
  static List<Piece> tries(Piece piece, boolean clockwise) {
    Piece turned = piece.turned(clockwise);
    int[][][] table = piece.kind() == Kind.I ? FOUR_WIDE : THREE_WIDE;
    // A turn back undoes a clockwise turn, so it takes that turn's kicks the other way.
    int sign = clockwise ? 1 : -1;
    List<Piece> tries = new ArrayList<>();
    tries.add(turned);
    for (int[] kick : table[clockwise ? piece.facing() : turned.facing()]) {
      tries.add(turned.moved(-sign * kick[1], sign * kick[0]));
    }
    return tries;
  }

  /**
   * SRS has no half turn. This one tries in place, then a step up, to the right and to the left.
   */
  static List<Piece> halfTurnTries(Piece piece) {
    Piece turned = piece.turned(/* clockwise= */ true).turned(/* clockwise= */ true);
    return List.of(turned, turned.moved(-1, 0), turned.moved(0, 1), turned.moved(0, -1));
  }
}
