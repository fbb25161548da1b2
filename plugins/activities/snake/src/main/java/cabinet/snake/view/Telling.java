package cabinet.snake.view;

import cabinet.api.Cell;
import cabinet.api.scene.Canvas;
import cabinet.snake.rules.Field;

/** The field in words and characters, for pipes and screen readers. */
final class Telling {
  private Telling() {}

  /** Returns the course's board: 1 at the tail up to the length at the head, and -1 for food. */
  static int[][] numbers(Field field) {
    int[][] numbers = new int[field.rows()][field.cols()];
    int number = field.score() + 1;
    for (Cell cell : field.body()) {
      numbers[cell.row()][cell.col()] = number--;
    }
    Cell food = field.food();
    if (food != null) {
      numbers[food.row()][food.col()] = -1;
    }
    return numbers;
  }

  static void describe(Canvas canvas, Field field, boolean numbered) {
    Cell food = field.food();
    String head = "Head (@) at " + field.head() + ", heading " + field.heading() + ".";
    canvas.describe(food == null ? head : head + " Food (*) at " + food + ".");
    int length = field.score() + 1;
    int width = Math.max(2, Integer.toString(length).length()) + 1;
    for (int[] row : numbers(field)) {
      StringBuilder line = new StringBuilder();
      for (int number : row) {
        if (numbered) {
          String digits = Integer.toString(number);
          line.append(" ".repeat(width - digits.length())).append(digits);
        } else {
          line.append(mark(number, length));
        }
      }
      canvas.describe(line.toString());
    }
  }

  private static char mark(int number, int length) {
    if (number > 0) {
      return number == length ? '@' : 'o';
    }
    return number == 0 ? '.' : '*';
  }
}
