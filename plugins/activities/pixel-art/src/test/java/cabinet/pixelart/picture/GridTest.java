package cabinet.pixelart.picture;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GridTest {
  @Test
  void aStrokeSharesEveryRowThatItDoesNotTouch() {
    Grid before = Grid.NONE.resized(Grid.LIMIT, Grid.LIMIT, 'a').filled(new Cell(0, 0), 'b');
    Grid after = before.line(new Cell(5, 5), new Cell(5, 900), 'c');
    Set<String> distinct = Collections.newSetFromMap(new IdentityHashMap<>());
    distinct.addAll(before.rows());
    distinct.addAll(after.rows());
    assertThat(distinct).hasSize(2);
  }

  @Test
  void fillAgreesWithSpreadingOneSquareAtATime() {
    Dice dice = new Dice(2);
    for (int round = 0; round < 300; round++) {
      char[][] squares = new char[1 + dice.nextInt(9)][1 + dice.nextInt(9)];
      for (char[] row : squares) {
        for (int col = 0; col < row.length; col++) {
          row[col] = "aaab ".charAt(dice.nextInt(5));
        }
      }
      Cell start = new Cell(dice.nextInt(squares.length), dice.nextInt(squares[0].length));
      Grid filled = grid(squares).filled(start, 'x');
      spread(squares, start, squares[start.row()][start.col()]);
      assertThat(filled).isEqualTo(grid(squares));
    }
  }

  @Test
  void aLineJoinsItsEndsWithOneSquareAStep() {
    Dice dice = new Dice(4);
    for (int round = 0; round < 300; round++) {
      Cell from = new Cell(dice.nextInt(12), dice.nextInt(12));
      Cell to = new Cell(dice.nextInt(12), dice.nextInt(12));
      Grid line = Grid.NONE.resized(12, 12, '.').line(from, to, 'x');
      int steps = Math.max(Math.abs(from.row() - to.row()), Math.abs(from.col() - to.col()));
      assertThat(String.join("", line.rows()).replace(".", "")).hasSize(steps + 1);
      assertThat(List.of(line.at(from), line.at(to))).containsOnly('x');
    }
  }

  private static Grid grid(char[][] squares) {
    return new Grid(Arrays.stream(squares).map(String::new).toList());
  }

  private static void spread(char[][] squares, Cell cell, char old) {
    if (cell.isWithin(squares.length, squares[0].length)
        && squares[cell.row()][cell.col()] == old) {
      squares[cell.row()][cell.col()] = 'x';
      for (Direction direction : Direction.values()) {
        spread(squares, cell.next(direction), old);
      }
    }
  }
}
