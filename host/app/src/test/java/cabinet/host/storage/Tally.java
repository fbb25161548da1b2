package cabinet.host.storage;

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
import cabinet.engine.run.Launch;
import cabinet.engine.run.LoggedDisk;
import cabinet.engine.run.Run;
import cabinet.engine.script.Script;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A game whose score is the sum of what was added. */
final class Tally implements Activity {
  static Run play(String... lines) {
    Run run = new Launch(new Tally(), Map.of(), 1).start(new LoggedDisk(List.of()));
    Stream.of(lines).forEach(Script.on(run, 1)::line);
    return run;
  }

  @Override
  public Info info() {
    return Info.titled("Tally")
        .option(Option.number("size", 3, 1, 9, "Size"))
        .control(Control.of("add", "Add", "space"))
        .control(Control.of("end", "End"))
        .highest("score")
        .lowest("moves");
  }

  @Override
  public Session start(Context context) {
    return new Session() {
      private int score;
      private int moves;

      @Override
      public void on(Action action) {
        if (action.is("end")) {
          context.finish(Outcome.WON);
        } else {
          score += action.number();
          moves++;
        }
      }

      @Override
      public void draw(Canvas canvas) {}

      @Override
      public void report(Facts facts) {
        facts.put("score", score);
        facts.put("moves", moves);
      }
    };
  }
}
