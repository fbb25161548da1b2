import cabinet.api.*;
import cabinet.api.scene.*;

public class Whack implements Activity {
  public Info info() {
    return Info.titled("Whack").control(Control.of("hit", "Hit")).highest("score");
  }

  public Session start(Context context) {
    context.tickEvery(1000);
    return new Session() {
      Cell mole = new Cell(1, 2);
      int score = 0;
      int seconds = 20;

      public void on(Action action) {
        score += action.cell().equals(mole) ? 1 : -1;
        mole = new Cell(context.random().nextInt(3), context.random().nextInt(5));
      }

      public void tick() {
        if (--seconds == 0) {
          context.finish(Outcome.DONE);
        }
      }

      public void draw(Canvas canvas) {
        canvas.stage(5, 3);
        canvas.add(Shape.oval(mole.box().inset(0.1), Colour.ORANGE));
        canvas.add(Target.grid(new Box(0, 0, 5, 3), 3, 5, "Hole", "hit {}"));
        canvas.figure("Score", score);
        canvas.figure("Time", seconds);
      }

      public void report(Facts facts) {
        facts.put("score", score);
      }
    };
  }
}
