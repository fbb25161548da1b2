package cabinet.console.screen;

import cabinet.api.render.Frame;
import cabinet.api.render.Hint;
import cabinet.api.scene.Card;
import cabinet.api.scene.Scene;
import java.util.List;
import java.util.Objects;

/**
 * Tells the commonest kind of frame, in which something only moved on the stage. It compares field
 * by field, because the first call of a record's own {@code equals} would delay the first move.
 */
final class Changes {
  private Changes() {}

  /** Returns whether all around the stage is as it was, and nothing stands over the stage. */
  static boolean areOnlyOnStage(Frame before, Frame after) {
    Scene was = before.scene();
    Scene is = after.scene();
    return isBare(before)
        && isBare(after)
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
        && sameHints(before.hints(), after.hints())
        && sameFigures(was.panel(), is.panel());
  }

  private static boolean isBare(Frame frame) {
    return frame.menu().isEmpty()
        && frame.scene().banner().isEmpty()
        && frame.scene().prompt().isEmpty();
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

  /** Any other kind of card counts as changed. */
  private static boolean sameFigures(List<Card> before, List<Card> after) {
    boolean same = before.size() == after.size();
    for (int i = 0; same && i < before.size(); i++) {
      same =
          before.get(i) instanceof Card.Figure was
              && after.get(i) instanceof Card.Figure is
              && was.label().equals(is.label())
              && was.text().equals(is.text())
              && was.colour().equals(is.colour());
    }
    return same;
  }
}
