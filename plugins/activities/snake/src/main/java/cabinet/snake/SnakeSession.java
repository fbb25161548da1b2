package cabinet.snake;

import cabinet.api.Action;
import cabinet.api.Context;
import cabinet.api.Direction;
import cabinet.api.Facts;
import cabinet.api.Outcome;
import cabinet.api.Session;
import cabinet.api.media.Sound;
import cabinet.api.scene.Canvas;
import cabinet.snake.rules.Field;
import cabinet.snake.rules.Steering;
import cabinet.snake.view.FieldView;

/** Passes keys and ticks to the steering, and tells the host what came of them. */
final class SnakeSession implements Session {
  private final Context context;
  private final Field field;
  private final Steering steering;
  private final FieldView view;
  private int tickMillis;
  private boolean numbered;

  SnakeSession(Context context, Field field, Steering steering, FieldView view) {
    this.context = context;
    this.field = field;
    this.steering = steering;
    this.view = view;
    keepPace();
  }

  @Override
  public void on(Action action) {
    if (action.bare().is("debug")) {
      numbered = !numbered;
      return;
    }
    int score = field.score();
    steering.turn(Direction.of(action));
    respond(score);
  }

  @Override
  public void tick() {
    int score = field.score();
    steering.tick();
    respond(score);
  }

  @Override
  public void draw(Canvas canvas) {
    view.draw(canvas, tickMillis, numbered);
  }

  @Override
  public void report(Facts facts) {
    facts.put("rows", field.rows());
    facts.put("cols", field.cols());
    facts.put("snake", field.body());
    facts.put("food", field.food());
    facts.put("direction", field.heading());
    facts.put("score", field.score());
    facts.put("tickMillis", tickMillis);
    facts.put("debug", numbered);
  }

  private void respond(int scoreBefore) {
    if (field.score() > scoreBefore) {
      context.show(view.bite());
      context.play(Sounds.BITE);
      keepPace();
    }
    if (field.outcome() != Outcome.PLAYING) {
      context.play(field.outcome() == Outcome.LOST ? Sounds.CRASH : Sound.WIN);
      context.finish(field.outcome());
    }
  }

  /** Setting the interval restarts its phase, so it is set only when it changes. */
  private void keepPace() {
    if (tickMillis != steering.tickMillis()) {
      tickMillis = steering.tickMillis();
      context.tickEvery(tickMillis);
    }
  }
}
