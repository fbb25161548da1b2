package cabinet.awt.look;

import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Plays flashes and pops, each for a moment. */
final class Effects {
  /** Just over a third of a second, so that no place flashes more than three times in one. */
  static final double MILLIS = 360;

  private static final int MOST = 64;
  private static final int SPARKS = 10;

  private record Playing(Effect effect, double start) {}

  private final Deque<Playing> playing = new ArrayDeque<>();

  void start(List<Effect> effects, double now) {
    expire(now);
    for (Effect effect : effects) {
      if (playing.size() < MOST && !wouldFlicker(effect, now)) {
        playing.add(new Playing(effect, now));
      }
    }
  }

  private boolean wouldFlicker(Effect effect, double now) {
    for (Playing other : playing) {
      if (effect.kind() == Effect.Kind.FLASH
          && other.effect().kind() == Effect.Kind.FLASH
          && other.start() < now
          && other.effect().box().hits(effect.box())) {
        return true;
      }
    }
    return false;
  }

  private void expire(double now) {
    while (!playing.isEmpty() && now - playing.getFirst().start() >= MILLIS) {
      playing.removeFirst();
    }
  }

  boolean isPlaying() {
    return !playing.isEmpty();
  }

  /** Draws them as they are at a time, on a sheet that is in stage units. */
  void draw(Sheet sheet, double now) {
    expire(now);
    for (Playing one : playing) {
      double left = 1 - (now - one.start()) / MILLIS;
      Effect effect = one.effect();
      if (effect.kind() == Effect.Kind.FLASH) {
        sheet.fill(effect.box(), 0, faded(sheet, effect.colour(), 0.8 * left * left));
      } else {
        pop(sheet, effect, left);
      }
    }
  }

  private static void pop(Sheet sheet, Effect effect, double left) {
    Point centre = effect.box().centre();
    double size = Math.min(effect.box().width(), effect.box().height());
    double out = 1 - left * left * left;
    double ring = size * (0.6 + 1.1 * out);
    sheet.add(
        Shape.oval(Box.around(centre, ring, ring), faded(sheet, effect.colour(), 0.7 * left))
            .outline(size * 0.12 * left));
    for (int i = 0; i < SPARKS; i++) {
      double angle = 2 * Math.PI * (i + 0.3) / SPARKS;
      double reach = size * (0.35 + (i % 2 == 0 ? 0.95 : 0.65) * out);
      double spark = size * (i % 2 == 0 ? 0.24 : 0.16) * left;
      Point at =
          new Point(centre.x() + reach * Math.cos(angle), centre.y() + reach * Math.sin(angle));
      sheet.add(Shape.oval(Box.around(at, spark, spark), effect.colour()));
    }
  }

  private static Colour faded(Sheet sheet, Colour colour, double share) {
    return colour.alpha(share * (sheet.frame().theme().argb(colour) >>> 24) / 255);
  }
}
