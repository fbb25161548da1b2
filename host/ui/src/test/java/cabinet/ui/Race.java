package cabinet.ui;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Facts;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.Outcome;
import cabinet.api.Session;
import cabinet.api.scene.Canvas;
import java.util.List;

/** An activity with two modes: points for each A, or the time that three of them take. */
public record Race(boolean hasLaps) implements Activity {
  @Override
  public Info info() {
    Info info =
        Info.titled("Race")
            .help("Press A for a point.")
            .option(Option.choice("goal", List.of("points", "three"), "The goal"))
            .control(Control.of("add", "Add", "a"))
            .control(Control.of("end", "End", "e"))
            .mode(Info.Mode.of("Points", "As many as you like.").with("goal", "points"))
            .mode(
                Info.Mode.of("Dash", "Three, fast.")
                    .with("goal", "three")
                    .help("The third ends it.")
                    .lowest("time"))
            .highest("score");
    return hasLaps ? info.option(Option.number("laps", 1, 1, 9, "A later option")) : info;
  }

  @Override
  public Session start(Context context) {
    context.tickEvery(100);
    return new Session() {
      private int score;

      @Override
      public void on(Action action) {
        score += action.is("add") ? 1 : 0;
        if (action.is("end")) {
          context.finish(Outcome.LOST);
        } else if (score == 3 && context.text("goal").equals("three")) {
          context.finish(Outcome.WON);
        }
      }

      @Override
      public void draw(Canvas canvas) {
        canvas.status(context.text("goal") + " " + score + " at " + context.now() / 100 + ".");
      }

      @Override
      public void report(Facts facts) {
        facts.put("score", score);
      }
    };
  }
}
