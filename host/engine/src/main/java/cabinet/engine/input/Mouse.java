package cabinet.engine.input;

import cabinet.api.render.Highlight;
import cabinet.api.render.Input;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Target;
import cabinet.engine.run.ActionOrigin;
import org.jspecify.annotations.Nullable;

/** Clicks, drags and hovering. */
final class Mouse {
  private final Actions actions;
  private final Focus focus;
  private @Nullable Box footprint;
  private @Nullable String control;
  private @Nullable Spot dragged;
  private @Nullable Highlight concealed;

  /** Whether the button that picked something up is still down. */
  private boolean gripping;

  /** Whether the pointer has left the place of what it grips, so that a release is a drop. */
  private boolean leftSource;

  Mouse(Actions actions, Focus focus) {
    this.actions = actions;
    this.focus = focus;
  }

  void on(Input.Pointer pointer, Targets targets) {
    control = pointer.action();
    footprint = control == null ? pointer.footprint() : null;
    Spot spot = footprint == null ? null : targets.under(footprint);
    if (concealed != null && !concealed.equals(pointedAt(targets))) {
      concealed = null;
    }
    Hand hand = focus.hand();
    if (hand != null && carry(pointer.gesture(), hand.source(), spot)) {
      return;
    }
    gripping = false;
    switch (pointer.gesture()) {
      case PRESS -> {
        boolean movable = spot != null && spot.target().isMovable();
        dragged =
            spot == null || movable || spot.target().kind() == Target.Kind.CLICK ? null : spot;
        if (spot != null && footprint != null && movable) {
          focus.follow(spot);
          focus.pickUp(footprint.centre());
          gripping = true;
          leftSource = false;
        } else if (spot != null) {
          focus.follow(spot);
          actions.act(ActionOrigin.PERSON, spot.action());
        } else if (control != null && !control.isEmpty()) {
          clickControl(control, targets);
        } else if (footprint != null) {
          Spot disabled = targets.disabledUnder(footprint);
          if (disabled != null) {
            actions.act(ActionOrigin.PERSON, disabled.action());
          }
        }
      }
      case SECOND_PRESS -> {
        if (spot != null && !spot.secondAction().isEmpty()) {
          actions.act(ActionOrigin.PERSON, spot.secondAction());
        }
      }
      case DRAG -> drag(targets);
      default -> dragged = null;
    }
  }

  /**
   * Takes a gesture while something is in hand, and returns whether that is all that it does. A
   * click on a button, or on another thing to pick up, puts this one back and then counts as usual.
   */
  private boolean carry(Input.Gesture gesture, Spot source, @Nullable Spot under) {
    boolean atSource = footprint != null && source.box().hits(footprint);
    if (footprint != null || gesture != Input.Gesture.RELEASE) {
      focus.carryTo(footprint);
      leftSource |= !atSource;
    }
    if (gesture == Input.Gesture.PRESS) {
      boolean another = under != null && under.canBePickedUp() && !atSource;
      boolean countsAsUsual = !focus.isOnDestination() && (another || control != null);
      gripping = false;
      focus.drop();
      return !countsAsUsual;
    } else if (gesture == Input.Gesture.SECOND_PRESS) {
      focus.putBack();
    } else if (gesture == Input.Gesture.RELEASE && gripping) {
      gripping = false;
      if (leftSource) {
        focus.drop();
      }
    }
    return true;
  }

  /** A button that the activity drew sends an action, even if it is spelt like a host's token. */
  private void clickControl(String clicked, Targets targets) {
    HostCommand command = HostCommand.ofToken(clicked);
    for (Button button : targets.buttons()) {
      command = button.action().equals(clicked) ? null : command;
    }
    if (command == null) {
      actions.press(clicked);
    } else {
      actions.command(command);
    }
  }

  /** Fires every cell between the last one and this, so that a quick stroke has no gaps. */
  private void drag(Targets targets) {
    Spot from = dragged;
    Spot present = from == null ? null : targets.successorOf(from);
    if (from == null
        || present == null
        || footprint == null
        || present.target().kind() != from.target().kind()) {
      return;
    }
    Spot to = Targets.spotUnder(present.target(), footprint);
    int rows = to.row() - from.row();
    int cols = to.col() - from.col();
    int steps = Math.max(Math.abs(rows), Math.abs(cols));
    for (int step = to.isSlider() ? Math.max(1, steps) : 1; step <= steps; step++) {
      int row = from.row() + Math.round(rows * step / (float) steps);
      int col = from.col() + Math.round(cols * step / (float) steps);
      actions.act(ActionOrigin.DRAG, Spot.clamped(to.target(), row, col).action());
    }
    dragged = to;
    focus.follow(to);
  }

  /**
   * Keeps what is under the pointer unlit until the pointer leaves it, as it was a secret answer.
   */
  void conceal(Targets targets) {
    concealed = pointedAt(targets);
  }

  Highlight hover(Targets targets) {
    return concealed == null ? pointedAt(targets) : Highlight.NONE;
  }

  private Highlight pointedAt(Targets targets) {
    Spot spot = footprint == null || focus.hand() != null ? null : targets.under(footprint);
    return new Highlight(spot == null ? null : spot.highlight(), control);
  }
}
