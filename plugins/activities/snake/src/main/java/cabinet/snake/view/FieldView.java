package cabinet.snake.view;

import cabinet.api.Cell;
import cabinet.api.Outcome;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Tile;
import cabinet.snake.rules.Field;
import cabinet.snake.rules.Steering;

/** The whole scene: the lawn, the food and the snake, the panel, and the end of the game. */
public final class FieldView {
  private final Field field;
  private final boolean modern;
  private final BodyView body;
  private final Tile lawn;

  private FieldView(Field field, boolean modern, BodyView body) {
    this.field = field;
    this.modern = modern;
    this.body = body;
    this.lawn =
        Sprites.lawn(field.rows(), field.cols()).at(new Box(0, 0, field.cols(), field.rows()));
  }

  /** Returns a view whose snake moves in whole steps, as a key moves it at once. */
  public static FieldView classic(Field field) {
    return new FieldView(field, false, new BodyView(field, 2));
  }

  /** Returns a view whose snake glides, and which shows its speed. */
  public static FieldView modern(Field field) {
    return new FieldView(field, true, new BodyView(field, 1));
  }

  /** Returns the burst of the food that the head has just reached. */
  public Effect bite() {
    return Effect.pop(field.head().box(), Colour.RED);
  }

  /** Draws the field as it stands, perhaps with each cell's number. */
  public void draw(Canvas canvas, int tickMillis, boolean numbered) {
    canvas.stage(field.cols(), field.rows());
    canvas.keepWhole();
    canvas.status((modern ? "Modern" : "Classic") + (field.wraps() ? ", no walls" : ""));
    canvas.figure("Score", field.score(), Colour.ACCENT);
    if (modern) {
      canvas.figure("Speed", Steering.FIRST_TICK_MILLIS * 100 / tickMillis + "%");
    }
    canvas.add(lawn);
    Cell food = field.food();
    if (food != null) {
      canvas.add(Sprites.APPLE.at(food.box()));
    }
    body.draw(canvas, modern ? tickMillis : 0);
    if (numbered) {
      drawNumbers(canvas);
    }
    if (field.outcome() == Outcome.LOST) {
      canvas.banner("Game Over!", "Score " + field.score(), Colour.BAD);
    } else if (field.outcome() == Outcome.WON) {
      canvas.banner("You Win!", "The board is full", Colour.GOOD);
    }
    Telling.describe(canvas, field, numbered);
  }

  private void drawNumbers(Canvas canvas) {
    int[][] numbers = Telling.numbers(field);
    for (int row = 0; row < field.rows(); row++) {
      for (int col = 0; col < field.cols(); col++) {
        if (numbers[row][col] != 0) {
          canvas.addAll(Badges.of(numbers[row][col], new Cell(row, col).box()));
        }
      }
    }
    if (field.score() + 1 >= Badges.FIRST_LONG) {
      canvas.figure("Length", field.score() + 1);
    }
  }
}
