package cabinet.tetris;

import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.tetris.rules.ModernGame;

/** What ends a modern game, apart from a full well. */
enum Goal {
  MARATHON("Modern"),
  SPRINT("Sprint"),
  ULTRA("Ultra");

  static final int SPRINT_LINES = 40;
  static final int ULTRA_MILLIS = 120_000;

  private final String title;

  Goal(String title) {
    this.title = title;
  }

  /** Draws the status and the panel, for a game that has lasted so long. */
  void drawPanel(Canvas canvas, ModernGame game, long millis) {
    int lines = game.well().lines();
    canvas.status(title);
    if (this == SPRINT) {
      int done = Math.min(lines, SPRINT_LINES);
      canvas.figure("Time", clock(millis), Colour.ACCENT);
      canvas.meter("Lines", (double) done / SPRINT_LINES, done + "/" + SPRINT_LINES, Colour.GOOD);
      canvas.figure("Score", game.score());
    } else {
      canvas.figure("Score", game.score(), Colour.ACCENT);
      canvas.figure("Lines", lines);
    }
    canvas.figure("Level", game.level());
    if (this == ULTRA) {
      long left = ULTRA_MILLIS - millis;
      canvas.meter(
          "Time left",
          (double) left / ULTRA_MILLIS,
          clock(left),
          left > 10_000 ? Colour.GOOD : Colour.BAD);
    } else if (this == MARATHON) {
      int toward = lines % ModernGame.LINES_A_LEVEL;
      canvas.meter(
          "Next level",
          (double) toward / ModernGame.LINES_A_LEVEL,
          toward + "/" + ModernGame.LINES_A_LEVEL,
          Colour.GOOD);
    }
  }

  /** Returns a time to a tenth of a second, as in "1:07.2". */
  private static String clock(long millis) {
    long seconds = millis / 1000 % 60;
    return millis / 60_000 + (seconds < 10 ? ":0" : ":") + seconds + "." + millis / 100 % 10;
  }
}
