import cabinet.api.*;
import cabinet.api.media.*;
import cabinet.api.scene.*;
import java.util.*;

/** Rotated shapes, held keys and sound, on a stage that fills the window. */
public class Asteroids implements Activity {
  static final Box SPACE = new Box(0, 0, 40, 22);
  static final List<Point> HULL =
      List.of(new Point(0, -1.1), new Point(0.7, 0.8), new Point(0, 0.4), new Point(-0.7, 0.8));
  static final List<Point> FLAME =
      List.of(new Point(-0.3, 0.75), new Point(0, 1.6), new Point(0.3, 0.75));
  static final List<Colour> ROCKS = List.of(Colour.PINK, Colour.PURPLE, Colour.BLUE);
  static final Sound ENGINE = Sound.tone(70, 400).wave(Sound.Wave.NOISE).volume(0.3);

  public Info info() {
    return Info.titled("Asteroids")
        .summary("Break the rocks before they break you.")
        .control(Control.of("left", "Turn", "left").held())
        .control(Control.of("right", "Turn", "right").held())
        .control(Control.of("thrust", "Thrust", "up").held())
        .control(Control.of("fire", "Fire", "space").repeating())
        .waitingForFirstMove()
        .highest("score");
  }

  public Session start(Context context) {
    context.tickEvery(16);
    return new Flight(context);
  }

  /** The ship, a rock or a shot. It drifts, and comes back in at the opposite edge. */
  static class Body {
    Point at;
    Point speed;
    double angle;
    int size;
    int age;
    List<Point> corners = List.of();

    Body(Point at, Point speed) {
      this.at = at;
      this.speed = speed;
    }

    void drift() {
      double x = (at.x() + speed.x() + SPACE.width()) % SPACE.width();
      at = new Point(x, (at.y() + speed.y() + SPACE.height()) % SPACE.height());
      age++;
    }

    boolean hits(Body other, double margin) {
      double across = at.x() - other.at.x();
      double down = at.y() - other.at.y();
      return Math.sqrt(across * across + down * down) < size * 0.75 + margin;
    }

    Shape shape(List<Point> points, Colour colour) {
      return Shape.polygon(points, colour).moved(at.x(), at.y()).rotated(angle, at);
    }
  }

  static Point towards(double degrees, double length) {
    return new Point(0, -length).rotated(degrees, new Point(0, 0));
  }

  static class Flight implements Session {
    final Context context;
    final List<Body> rocks = new ArrayList<>();
    final List<Body> shots = new ArrayList<>();
    Body ship = new Body(SPACE.centre(), new Point(0, 0));
    int ships = 3;
    int wave;
    int score;

    Flight(Context context) {
      this.context = context;
      nextWave();
    }

    void nextWave() {
      wave++;
      int count = wave + 3;
      for (int i = 0; i < count; i++) {
        Point away = towards(i * 360.0 / count + 20 + context.random().nextInt(50), 9);
        addRock(ship.at.moved(away.x() * 1.6, away.y()), 3);
      }
    }

    void addRock(Point at, int size) {
      Dice dice = context.random();
      Body rock = new Body(at, towards(dice.nextInt(360), 0.1 - size * 0.025 + wave * 0.005));
      rock.size = size;
      rock.corners = new ArrayList<>();
      for (int degrees = 0; degrees < 360; degrees += 36) {
        rock.corners.add(towards(degrees, size * (0.6 + dice.nextDouble() * 0.3)));
      }
      rocks.add(rock);
    }

    public void on(Action fire) {
      if (shots.isEmpty() || shots.get(shots.size() - 1).age > 6) {
        Point nose = towards(ship.angle, 1);
        shots.add(new Body(ship.at.moved(nose.x(), nose.y()), towards(ship.angle, 0.45)));
        context.play(Sound.SHOOT);
      }
    }

    public void tick() {
      boolean thrust = context.isHeld("thrust");
      context.loop(thrust ? ENGINE : Sound.SILENCE);
      ship.angle += (context.isHeld("right") ? 3.5 : 0) - (context.isHeld("left") ? 3.5 : 0);
      Point push = towards(ship.angle, thrust ? 0.005 : 0);
      ship.speed = push.moved(ship.speed.x() * 0.985, ship.speed.y() * 0.985);
      ship.drift();
      shots.forEach(Body::drift);
      shots.removeIf(shot -> shot.age > 42);
      for (Body rock : List.copyOf(rocks)) {
        rock.drift();
        rock.angle += rock.speed.x() * 12;
        if (shots.removeIf(shot -> rock.hits(shot, 0.3))) {
          split(rock);
        } else if (!isShielded() && rock.hits(ship, 0.4)) {
          crash();
        }
      }
      if (rocks.isEmpty()) {
        context.play(Sound.WIN);
        ship.age = 0;
        nextWave();
      }
    }

    boolean isShielded() {
      return ship.age < 150;
    }

    void split(Body rock) {
      rocks.remove(rock);
      score += 120 / rock.size;
      context.play(Sound.HIT);
      context.show(Effect.pop(Box.around(rock.at, 2, 2), ROCKS.get(rock.size - 1)));
      for (int i = 0; i < 2 && rock.size > 1; i++) {
        addRock(rock.at, rock.size - 1);
      }
    }

    void crash() {
      context.play(Sound.EXPLOSION);
      context.show(Effect.pop(Box.around(ship.at, 4, 4), Colour.ORANGE));
      ship = new Body(SPACE.centre(), new Point(0, 0));
      if (--ships == 0) {
        context.finish(Outcome.LOST);
      }
    }

    public void draw(Canvas canvas) {
      canvas.stage(SPACE.width(), SPACE.height());
      canvas.fillWindow();
      Sprite star = Sprite.of(Shape.oval(0, 0, 1, 1, Colour.LINE)).or(Glyphs.NONE);
      for (int i = 1; i <= 60; i++) {
        canvas.add(star.at(new Box(i * i * 7.31 % 40, i * 5.87 % 22, 0.12, 0.12)));
      }
      for (Body rock : rocks) {
        Colour colour = ROCKS.get(rock.size - 1);
        canvas.add(rock.shape(rock.corners, colour).outline(0.12));
      }
      for (Body shot : shots) {
        canvas.add(Shape.oval(Box.around(shot.at, 0.3, 0.3), Colour.YELLOW));
      }
      if (ships == 0) {
        canvas.banner("Game over", score + " points, in wave " + wave, Colour.BAD);
      } else {
        if (context.isHeld("thrust")) {
          canvas.add(ship.shape(FLAME, Colour.ORANGE));
        }
        canvas.add(ship.shape(HULL, isShielded() ? Colour.CYAN : Colour.TEXT).outline(0.14));
      }
      Box top = new Box(1, 0, 38, 1);
      canvas.add(Text.of("Score " + score, top, Colour.TEXT).bold().aligned(Text.Align.LEFT));
      canvas.add(Text.of("Wave " + wave, top, Colour.MUTED));
      canvas.add(Text.of("Ships " + ships, top, Colour.CYAN).aligned(Text.Align.RIGHT));
    }

    public void report(Facts facts) {
      facts.put("score", score);
      facts.put("ships", ships);
      facts.put("wave", wave);
      facts.put("rocks", rocks.size());
      facts.put("ship", ship.at);
      facts.put("heading", ship.angle);
    }
  }
}
