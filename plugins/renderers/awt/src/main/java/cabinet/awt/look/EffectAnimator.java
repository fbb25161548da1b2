package cabinet.awt.look;

import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Animates the flash and pop effects that frames start. */
final class EffectAnimator {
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

  void expire(double now) {
    while (!playing.isEmpty() && now - playing.getFirst().start() >= MILLIS) {
      playing.removeFirst();
    }
  }

  boolean isPlaying() {
    return !playing.isEmpty();
  }

  /** Draws the running effects as they look at a given time. The context must be in stage units. */
  void draw(DrawContext context, double now) {
    expire(now);
    for (Playing one : playing) {
      double left = 1 - (now - one.start()) / MILLIS;
      Effect effect = one.effect();
      if (effect.kind() == Effect.Kind.FLASH) {
        context.fill(effect.box(), 0, faded(context, effect.colour(), 0.8 * left * left));
      } else {
        pop(context, effect, left);
      }
    }
  }

  private static void pop(DrawContext context, Effect effect, double left) {
    Point centre = effect.box().centre();
    double size = Math.min(effect.box().width(), effect.box().height());
    double out = 1 - left * left * left;
    double ring = size * (0.6 + 1.1 * out);
    context.add(
        Shape.oval(Box.around(centre, ring, ring), faded(context, effect.colour(), 0.7 * left))
            .outline(size * 0.12 * left));
    for (int i = 0; i < SPARKS; i++) {
      double angle = 2 * Math.PI * (i + 0.3) / SPARKS;
      double reach = size * (0.35 + (i % 2 == 0 ? 0.95 : 0.65) * out);
      double spark = size * (i % 2 == 0 ? 0.24 : 0.16) * left;
      Point at =
          new Point(centre.x() + reach * Math.cos(angle), centre.y() + reach * Math.sin(angle));
      context.add(Shape.oval(Box.around(at, spark, spark), effect.colour()));
    }
  }

  private static Colour faded(DrawContext context, Colour colour, double share) {
    return colour.alpha(share * (context.frame().theme().argb(colour) >>> 24) / 255);
  }
}
