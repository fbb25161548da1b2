package cabinet.tools.check;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Facts;
import cabinet.api.Info;
import cabinet.api.Session;
import cabinet.api.scene.Canvas;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** An activity whose session counts {@code up} and {@code down}, for a test to add a fault to. */
final class Sample implements Activity {
  static class Counter implements Session {
    Context context;
    int count;

    @Override
    public void on(Action action) {
      count += action.is("up") ? 1 : action.is("down") ? -1 : 0;
    }

    @Override
    public void draw(Canvas canvas) {}

    @Override
    public void report(Facts facts) {
      facts.put("count", count);
    }
  }

  private final Supplier<Counter> sessions;
  private Info info =
      Info.titled("Sample")
          .control(Control.of("up", "Up", "1"))
          .control(Control.of("down", "Down", "2"))
          .control(Control.of("hit", "Hit"));

  Sample(Supplier<Counter> sessions) {
    this.sessions = sessions;
  }

  Sample with(UnaryOperator<Info> more) {
    info = more.apply(info);
    return this;
  }

  @Override
  public Info info() {
    return info;
  }

  @Override
  public Session start(Context context) {
    Counter counter = sessions.get();
    counter.context = context;
    context.tickEvery(100);
    return counter;
  }
}
