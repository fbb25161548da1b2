import cabinet.api.*;
import cabinet.api.scene.*;

/** Pong for two people at one keyboard. */
public class Pong implements Activity {
  static final Box COURT = new Box(0, 0, 36, 18);
  static final double PADDLE = 4;
  static final double SERVE = 0.2;
  static final double FASTEST = 0.5;

  public static void main(String[] args) {
    Cabinet.play(Pong.class, args);
  }

  public Info info() {
    return Info.titled("Pong")
        .summary("Two players, one keyboard.")
        .option(Option.number("goal", 5, 1, 99, "The points that win"))
        .control(Control.of("left-up", "Left player", "w").held())
        .control(Control.of("left-down", "Left player", "s").held())
        .control(Control.of("right-up", "Right player", "up").held())
        .control(Control.of("right-down", "Right player", "down").held())
        .waitingForFirstMove();
  }

  public Session start(Context context) {
    context.tickEvery(16);
    return new Match(context);
  }

  static class Player {
    final String side;
    final Colour colour;
    Box paddle;
    int points;

    Player(String side, Colour colour, double x) {
      this.side = side;
      this.colour = colour;
      paddle = new Box(x, (COURT.height() - PADDLE) / 2, 1, PADDLE);
    }

    void move(Context context) {
      int way = (context.isHeld(side + "-down") ? 1 : 0) - (context.isHeld(side + "-up") ? 1 : 0);
      Box moved = paddle.moved(0, way * 0.25);
      if (moved.y() >= 0 && moved.bottom() <= COURT.bottom()) {
        paddle = moved;
      }
    }
  }

  static class Match implements Session {
    final Context context;
    final Player left = new Player("left", Colour.CYAN, 1);
    final Player right = new Player("right", Colour.PINK, COURT.right() - 2);
    Box ball;
    double dx;
    double dy;

    Match(Context context) {
      this.context = context;
      serveTo(right);
    }

    /** Held actions never arrive here: tick asks about them. */
    public void on(Action action) {}

    public void tick() {
      left.move(context);
      right.move(context);
      ball = ball.moved(dx, dy);
      if (ball.y() < 0 || ball.bottom() > COURT.bottom()) {
        dy = Math.copySign(dy, COURT.centre().y() - ball.y());
      }
      Player receiver = dx < 0 ? left : right;
      if (ball.hits(receiver.paddle)) {
        dx = Math.copySign(Math.min(FASTEST, Math.abs(dx) * 1.05), -dx);
        dy = (ball.centre().y() - receiver.paddle.centre().y()) / 10;
      } else if (!ball.hits(COURT)) {
        Player scorer = receiver == left ? right : left;
        if (++scorer.points == context.number("goal")) {
          context.finish(Outcome.DONE);
        }
        serveTo(receiver);
      }
    }

    void serveTo(Player player) {
      ball = Box.around(COURT.centre(), 1, 1);
      dx = player == left ? -SERVE : SERVE;
      dy = (context.random().nextDouble() - 0.5) / 25;
    }

    public void draw(Canvas canvas) {
      canvas.stage(COURT.width(), COURT.height());
      for (int y = 0; y < COURT.height(); y += 2) {
        canvas.add(Shape.rect(COURT.centre().x() - 0.1, y + 0.5, 0.2, 1, Colour.LINE));
      }
      canvas.add(Shape.rect(left.paddle, left.colour).rounded(0.5));
      canvas.add(Shape.rect(right.paddle, right.colour).rounded(0.5));
      canvas.add(Shape.oval(ball, Colour.TEXT));
      canvas.figure("Left", left.points, left.colour);
      canvas.figure("Right", right.points, right.colour);
      if (context.outcome() == Outcome.DONE) {
        canvas.banner(left.points > right.points ? "Left wins!" : "Right wins!");
      }
    }

    public void report(Facts facts) {
      facts.put("points", new int[] {left.points, right.points});
      facts.put("paddles", new double[] {left.paddle.y(), right.paddle.y()});
      facts.put("ball", ball.centre());
    }
  }
}
