package cabinet.tetris.rules;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks every kick against the other way to state SRS: each facing has five offsets, and a kick is
 * the offset of the old facing less that of the new, measured from the first.
 */
class KicksTest {
  private static final int[][] THREE_WIDE = {
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
    {0, 0, 1, 0, 1, -1, 0, 2, 1, 2},
    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
    {0, 0, -1, 0, -1, -1, 0, 2, -1, 2}
  };
  private static final int[][] FOUR_WIDE = {
    {0, 0, -1, 0, 2, 0, -1, 0, 2, 0},
    {-1, 0, 0, 0, 0, 0, 0, 1, 0, -2},
    {-1, 1, 1, 1, -2, 1, 1, 0, -2, 0},
    {0, 1, 0, 1, 0, 1, 0, -1, 0, 2}
  };

  private static Stream<Piece> pieces(Kind kind) {
    Piece first = new Piece(kind, kind.grid().squared(), new Cell(4, 4), 0);
    return Stream.iterate(first, piece -> piece.turned(true)).limit(4);
  }

  private static List<Piece> expectedTries(Piece piece, boolean clockwise) {
    int[][] offsets = piece.kind() == Kind.I ? FOUR_WIDE : THREE_WIDE;
    int[] from = offsets[piece.facing()];
    int[] to = offsets[(piece.facing() + (clockwise ? 1 : 3)) % 4];
    List<Piece> tries = new ArrayList<>();
    for (int i = 0; i < from.length; i += 2) {
      int right = from[i] - to[i] - (from[0] - to[0]);
      int up = from[i + 1] - to[i + 1] - (from[1] - to[1]);
      tries.add(piece.turned(clockwise).moved(-up, right));
    }
    return tries;
  }

  /** Returns a game on a solid board, with room carved for a piece and for one place to go. */
  private static ModernGame carved(Piece piece, Piece room) {
    Board solid = new Board(Collections.nCopies(12, "Z".repeat(12)), 0);
    ModernGame game =
        new ModernGame(
            solid.with(piece, Board.EMPTY).with(room, Board.EMPTY), Dealer.repeating("O"), 1);
    assertThat(game.well().attempt(piece)).isTrue();
    return game;
  }

  @ParameterizedTest
  @ValueSource(strings = {"I", "J", "L", "S", "T", "Z"})
  void everyKickIsTriedInOrderAndTheFirstThatFitsIsTaken(Kind kind) {
    for (Piece piece : pieces(kind).toList()) {
      for (boolean clockwise : List.of(true, false)) {
        List<Piece> expected = expectedTries(piece, clockwise);
        assertThat(Kicks.tries(piece, clockwise).stream().map(Piece::cells))
            .containsExactlyElementsOf(expected.stream().map(Piece::cells).toList());
        for (Piece room : expected) {
          ModernGame game = carved(piece, room);
          Piece first =
              expected.stream().filter(game.well().board()::fits).findFirst().orElseThrow();
          assertThat(game.rotate(clockwise)).isTrue();
          assertThat(game.well().piece().cells()).isEqualTo(first.cells());
        }
        assertThat(carved(piece, piece).rotate(clockwise)).isFalse();
      }
    }
  }

  @Test
  void anOTurnsWithoutMoving() {
    for (Piece piece : pieces(Kind.O).toList()) {
      ModernGame game = carved(piece, piece.moved(0, 1));
      assertThat(game.rotate(true)).isTrue();
      assertThat(game.well().piece().cells()).isEqualTo(piece.cells());
    }
  }
}
