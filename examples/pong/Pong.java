import cabinet.api.*;
import cabinet.api.scene.*;
import cabinet.api.seats.*;

/** Pong for two people at one keyboard or far apart. */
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
        .summary("Two players, two paddles.")
        .option(Option.number("goal", 5, 1, 99, "The points that win"))
        .control(Control.of("left-up", "Left player", "w").held())
        .control(Control.of("left-down", "Left player", "s").held())
        .control(Control.of("right-up", "Right player", "up").held())
        .control(Control.of("right-down", "Right player", "down").held())
        .control(Control.of("aim", "Move").followingPointer())
        .waitingForFirstMove();
  }

  public Session start(Context context) {
    context.tickEvery(16);
    return new Match(context);
  }

  static class Player {
    final int seat;
    final String side;
    final Colour colour;
    Box paddle;
    int points;

    /** The height of its seat's pointer, or null if a key was used last. */
    Double aim;

    Player(int seat, String side, Colour colour, double x) {
      this.seat = seat;
      this.side = side;
      this.colour = colour;
      paddle = new Box(x, (COURT.height() - PADDLE) / 2, 1, PADDLE);
    }

    /** At one keyboard a player has their side's keys, and at a seat of their own either set. */
    boolean holds(Context context, String way) {
      return context.isHeld(side + way, Seated.EVERY_SEAT)
          || context.isHeld("left" + way, seat)
          || context.isHeld("right" + way, seat);
    }

    void move(Context context) {
      double way = (holds(context, "-down") ? 1 : 0) - (holds(context, "-up") ? 1 : 0);
      if (way != 0) {
        aim = null;
      } else if (aim != null) {
        way = Math.signum(Math.round((aim - paddle.centre().y()) / 0.25));
      }
      Box moved = paddle.moved(0, way * 0.25);
      if (moved.y() >= 0 && moved.bottom() <= COURT.bottom()) {
        paddle = moved;
      }
    }
  }

  static class Match implements Seated {
    final Context context;
    final Player left = new Player(1, "left", Colour.CYAN, 1);
    final Player right = new Player(2, "right", Colour.PINK, COURT.right() - 2);
    Box ball;
    double dx;
    double dy;

    Match(Context context) {
      this.context = context;
      serveTo(right);
    }

    /** Only the pointer arrives here, since tick asks about held actions. */
    public void on(Action action) {
      if (action.seat() != EVERY_SEAT) {
        (action.seat() == 1 ? left : right).aim = action.point().y();
      }
    }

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

    public void draw(Canvas canvas, int seat) {
      if (seat != ONLOOKER) {
        Player you = seat == 1 ? left : right;
        canvas.add(Text.of("YOU", new Box(18 * seat - 12, 1, 6, 1.5), you.colour).bold());
        canvas.note("You play " + you.side, "Either set of keys, or the pointer.", you.colour);
      }
      draw(canvas);
    }

    public void report(Facts facts) {
      facts.put("points", new int[] {left.points, right.points});
      facts.put("paddles", new double[] {left.paddle.y(), right.paddle.y()});
      facts.put("ball", ball.centre());
    }
  }
}
