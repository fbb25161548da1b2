import cabinet.api.*;
import cabinet.api.scene.*;
import java.util.ArrayList;
import java.util.List;

/** Breakout, with a paddle that follows the pointer. */
public class Breakout implements Activity {
  static final Box COURT = new Box(0, 0, 27, 18);
  static final List<Colour> ROWS = List.of(Colour.RED, Colour.ORANGE, Colour.GREEN, Colour.BLUE);
  static final double PADDLE = 5;
  static final double SPEED = 0.2;

  public Info info() {
    return Info.titled("Breakout")
        .summary("Clear the wall with three balls.")
        .control(Control.of("aim", "Move").followingPointer())
        .control(Control.of("left", "Move", "left").held())
        .control(Control.of("right", "Move", "right").held())
        .control(Control.of("serve", "Serve", "space"))
        .highest("score");
  }

  public Session start(Context context) {
    context.tickEvery(16);
    return new Round(context);
  }

  record Brick(Box box, Colour colour) {}

  static class Round implements Session {
    final Context context;
    final List<Brick> bricks = new ArrayList<>();
    Box paddle = new Box(11, 17, PADDLE, 0.5);
    Box ball = onPaddle();
    double dx;
    double dy;
    int balls = 3;
    int score;

    Round(Context context) {
      this.context = context;
      for (int row = 0; row < ROWS.size(); row++) {
        for (int x = 0; x < COURT.width(); x += 3) {
          bricks.add(new Brick(new Box(x, 2 + row, 3, 1), ROWS.get(row)));
        }
      }
    }

    public void on(Action action) {
      if (action.is("aim")) {
        movePaddleTo(action.point().x());
      } else if (action.is("serve") && isWaiting()) {
        dx = context.random().nextBoolean() ? SPEED / 2 : -SPEED / 2;
        dy = -SPEED;
      }
    }

    public void tick() {
      int way = (context.isHeld("right") ? 1 : 0) - (context.isHeld("left") ? 1 : 0);
      movePaddleTo(paddle.centre().x() + way * 0.4);
      if (isWaiting()) {
        return;
      }
      // One axis at a time, so that the ball knows which side it struck.
      dx = strikes(ball.moved(dx, 0)) ? -dx : dx;
      dy = strikes(ball.moved(0, dy)) ? -dy : dy;
      if (dy > 0 && ball.hits(paddle)) {
        dx = 2 * SPEED * (ball.centre().x() - paddle.centre().x()) / PADDLE;
        dy = -SPEED;
      }
      ball = ball.moved(dx, dy);
      if (bricks.isEmpty()) {
        context.finish(Outcome.WON);
      } else if (ball.y() > COURT.bottom()) {
        loseBall();
      }
    }

    boolean isWaiting() {
      return dy == 0;
    }

    Box onPaddle() {
      return Box.around(paddle.centre(), 0.8, 0.8).moved(0, -0.7);
    }

    void movePaddleTo(double x) {
      double left = Math.max(0, Math.min(COURT.width() - PADDLE, x - PADDLE / 2));
      paddle = new Box(left, paddle.y(), PADDLE, paddle.height());
      ball = isWaiting() ? onPaddle() : ball;
    }

    /** Returns whether the ball would meet something there, and breaks it if it is a brick. */
    boolean strikes(Box next) {
      for (Brick brick : bricks) {
        if (brick.box().hits(next)) {
          bricks.remove(brick);
          score += 10;
          context.show(Effect.pop(brick.box(), brick.colour()));
          return true;
        }
      }
      return next.x() < 0 || next.right() > COURT.right() || next.y() < 0;
    }

    void loseBall() {
      dy = 0;
      ball = onPaddle();
      if (--balls == 0) {
        context.finish(Outcome.LOST);
      }
    }

    public void draw(Canvas canvas) {
      canvas.stage(COURT.width(), COURT.height());
      for (Brick brick : bricks) {
        canvas.add(Shape.rect(brick.box().inset(0.08), brick.colour()).rounded(0.2));
      }
      canvas.add(Shape.rect(paddle, Colour.ACCENT).rounded(0.25));
      canvas.add(Shape.oval(ball, Colour.TEXT));
      canvas.figure("Score", score);
      canvas.figure("Balls", balls);
      if (context.outcome() != Outcome.PLAYING) {
        canvas.banner(bricks.isEmpty() ? "Cleared!" : "Game over");
      } else if (isWaiting()) {
        canvas.status("Click or press Space to serve");
        canvas.add(Target.of(COURT, "Court", "serve"));
      }
    }

    public void report(Facts facts) {
      facts.put("score", score);
      facts.put("balls", balls);
      facts.put("bricks", bricks.size());
      facts.put("ball", ball.centre());
      facts.put("paddle", paddle.centre().x());
    }
  }
}
