package cabinet.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Facts;
import cabinet.api.Info;
import cabinet.api.Outcome;
import cabinet.api.Session;
import cabinet.api.scene.Canvas;
import java.util.Map;

/** An activity that adds a number for each A, and has a key for each way of going wrong. */
public record Counter(int step, int tickMillis) implements Activity {
  @Override
  public Info info() {
    return Info.titled("Counter")
        .control(Control.of("add", "Add", "a"))
        .control(Control.of("save", "Save", "s"))
        .control(Control.of("crash", "Crash", "c"))
        .control(Control.of("spoil", "Spoil the picture", "x"))
        .control(Control.of("end", "End", "e"))
        .highest("sum");
  }

  @Override
  public Session start(Context context) {
    context.tickEvery(tickMillis);
    return new Session() {
      private int sum;
      private int ticks;
      private boolean spoilt;

      @Override
      public void on(Action action) {
        switch (action.name()) {
          case "add" -> {
            failIf(step == 0);
            sum += step;
            context.markUndo();
          }
          case "save" -> context.write(Map.of("sum.txt", ("" + sum).getBytes(UTF_8)));
          case "spoil" -> spoilt = true;
          case "end" -> context.finish(Outcome.DONE);
          default -> failIf(true);
        }
      }

      @Override
      public void tick() {
        ticks++;
      }

      @Override
      public void draw(Canvas canvas) {
        failIf(spoilt);
        canvas.status("sum " + sum + ", ticks " + ticks + ".");
      }

      @Override
      public void report(Facts facts) {
        facts.put("sum", sum);
      }
    };
  }

  private static void failIf(boolean fault) {
    if (fault) {
      throw new IllegalStateException("broken");
    }
  }
}
