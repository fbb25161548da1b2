package cabinet.console.stage;

import cabinet.api.scene.Effect;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import cabinet.console.cells.Rgb;
import cabinet.console.cells.TerminalTheme;
import java.util.ArrayList;
import java.util.List;

/**
 * Tracks and draws the running flash and pop effects. Times are in milliseconds on any monotonic
 * clock.
 */
public final class EffectPainter {
  /** How often to draw while one plays. */
  public static final int STEP_MILLIS = 50;

  /**
   * How long an effect lasts. A flash that overlaps a running one is dropped, so nothing flashes
   * more than three times a second.
   */
  static final int MILLIS = 350;

  private static final int SPARKS = 8;

  private final List<Playing> playing = new ArrayList<>();

  private record Playing(Effect effect, long start) {}

  /** Creates a painter with no effect running. */
  public EffectPainter() {}

  /** Starts some effects, and ends those whose time is up. */
  public void advance(List<Effect> starting, long now) {
    while (!playing.isEmpty() && now - playing.get(0).start >= MILLIS) {
      playing.remove(0);
    }
    int earlier = playing.size();
    for (Effect effect : starting) {
      if (!flashesAgain(effect, earlier)) {
        playing.add(new Playing(effect, now));
      }
    }
  }

  /** Returns whether any effect is running. */
  public boolean arePlaying() {
    return !playing.isEmpty();
  }

  /** Draws the running effects over a stage that is already drawn. */
  public void paint(long now, Viewport viewport, TerminalTheme theme, Grid grid) {
    for (Playing one : playing) {
      double age = Math.min(1, (double) (now - one.start) / MILLIS);
      Rect cells = viewport.toScreen(one.effect.box());
      int argb = theme.argb(one.effect.colour());
      if (one.effect.kind() == Effect.Kind.POP) {
        sparks(cells, age, argb, viewport.cells(), grid);
      } else if (!theme.fewColours) {
        grid.tint(cells.within(viewport.cells()), argb, (int) ((argb >>> 24) * 0.75 * (1 - age)));
      } else if (age < 0.6 && theme.mono) {
        grid.reverse(cells.within(viewport.cells()));
      } else if (age < 0.6) {
        grid.tint(cells.within(viewport.cells()), argb, 190);
      }
    }
  }

  private boolean flashesAgain(Effect effect, int earlier) {
    for (int i = 0; i < earlier && effect.kind() == Effect.Kind.FLASH; i++) {
      Effect other = playing.get(i).effect;
      if (other.kind() == Effect.Kind.FLASH && other.box().hits(effect.box())) {
        return true;
      }
    }
    return false;
  }

  private static void sparks(Rect from, double age, int argb, Rect stage, Grid grid) {
    for (int i = 0; i < SPARKS; i++) {
      double angle = 2 * Math.PI * i / SPARKS;
      double across = Math.cos(angle) * (from.width() / 2.0 + 0.6 + 3 * age);
      double down = Math.sin(angle) * (from.height() / 2.0 + 0.3 + 1.5 * age);
      int x = PixelRounding.whole(from.x() + from.width() / 2.0 + across);
      int y = PixelRounding.whole(from.y() + from.height() / 2.0 + down);
      if (stage.contains(x, y) && grid.glyph(x, y) == ' ') {
        int ink = Rgb.mix(grid.paper(x, y), argb, (int) (255 - 150 * age));
        grid.put(x, y, age < 0.5 ? '*' : '·', ink, Grid.KEEP);
      }
    }
  }
}
