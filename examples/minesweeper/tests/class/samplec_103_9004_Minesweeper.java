import cabinet.api.*;

/** A sample hand-in: unfinished, and an import is missing. */
public class Minesweeper implements Activity {
  public Info info() {
    return Info.titled("Minesweeper");
  }

  public Session start(Context context) {
    return new Session() {
      public void on(Action action) {}

      public void draw(Canvas canvas) {}
    };
  }
}
