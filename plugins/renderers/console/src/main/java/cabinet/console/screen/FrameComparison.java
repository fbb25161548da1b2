package cabinet.console.screen;

import cabinet.api.render.Frame;
import cabinet.api.render.Frame.SeekBar;
import cabinet.api.render.Hint;
import cabinet.api.scene.Card;
import cabinet.api.scene.Scene;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Detects the most common kind of frame, in which only the stage's content changed, so that the
 * rest need not be repainted. {@code FrameComparisonTest} fails when a frame gains a part that this
 * class has not been taught. Records are compared field by field, because bootstrapping a record's
 * generated {@code equals} would delay the first move.
 */
final class FrameComparison {
  private FrameComparison() {}

  /**
   * Returns whether everything outside the stage is unchanged, and nothing is drawn over the stage.
   */
  static boolean onlyStageChanged(Frame before, Frame after) {
    Scene was = before.scene();
    Scene is = after.scene();
    return !hasOverlay(before)
        && !hasOverlay(after)
        && before.theme() == after.theme()
        && before.title().equals(after.title())
        && before.corner().equals(after.corner())
        && before.message().equals(after.message())
        && before.view().equals(after.view())
        && Objects.equals(before.focus().action(), after.focus().action())
        && Objects.equals(before.hover().action(), after.hover().action())
        && was.status().equals(is.status())
        && was.stage().box().equals(is.stage().box())
        && was.stage().fit() == is.stage().fit()
        && was.stage().fillsWindow() == is.stage().fillsWindow()
        && sameSeekBar(before.seekBar().orElse(null), after.seekBar().orElse(null))
        && sameFigure(before.best().orElse(null), after.best().orElse(null))
        && sameHints(before.hints(), after.hints())
        && sameFigures(was.panel(), is.panel());
  }

  /** Returns whether a frame has a menu, a banner, a prompt or a count-down. */
  static boolean hasOverlay(Frame frame) {
    return frame.menu().isPresent()
        || hasBanner(frame)
        || frame.countdown() > 0
        || frame.scene().prompt().isPresent();
  }

  /** A run that ends with no banner of its own gets a plain one, for its figures and buttons. */
  static boolean hasBanner(Frame frame) {
    return frame.scene().banner().isPresent() || !frame.bannerButtons().isEmpty();
  }

  private static boolean sameSeekBar(@Nullable SeekBar was, @Nullable SeekBar is) {
    if (was == null || is == null) {
      return was == null && is == null;
    }
    return was.position() == is.position()
        && was.label().equals(is.label())
        && was.action().equals(is.action());
  }

  private static boolean sameHints(List<Hint> before, List<Hint> after) {
    boolean same = before.size() == after.size();
    for (int i = 0; same && i < before.size(); i++) {
      Hint was = before.get(i);
      Hint is = after.get(i);
      same =
          was.keys().equals(is.keys())
              && was.label().equals(is.label())
              && was.action().equals(is.action());
    }
    return same;
  }

  /** Compares panels that hold only figures. Any other kind of card counts as changed. */
  private static boolean sameFigures(List<Card> before, List<Card> after) {
    boolean same = before.size() == after.size();
    for (int i = 0; same && i < before.size(); i++) {
      same = sameFigure(before.get(i), after.get(i));
    }
    return same;
  }

  private static boolean sameFigure(@Nullable Card before, @Nullable Card after) {
    return (before == null && after == null)
        || (before instanceof Card.Figure was
            && after instanceof Card.Figure is
            && was.label().equals(is.label())
            && was.text().equals(is.text())
            && was.colour().equals(is.colour()));
  }
}
