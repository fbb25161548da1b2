package cabinet.engine.input;

import cabinet.api.Direction;
import cabinet.api.render.Highlight;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.engine.run.ActionOrigin;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the arrow keys, Enter and Tab are working on. */
final class Focus {
  private enum Zone {
    /** The prompt, or the activity's own keys. */
    HOME,
    STAGE,
    PANEL
  }

  private KeyMap keys;
  private final Actions actions;
  private Targets targets = new Targets(new Canvas().scene());
  private Zone zone = Zone.HOME;
  private boolean prompting;
  private @Nullable Spot spot;
  private double column;
  private int button;
  private boolean hidden;

  Focus(KeyMap keys, Actions actions) {
    this.keys = keys;
    this.actions = actions;
  }

  void rebind(KeyMap changed) {
    keys = changed;
  }

  void see(Targets targets, boolean prompting) {
    this.targets = targets;
    if (spot == null) {
      spot = targets.first();
      column = spot == null ? 0 : spot.centre().x();
    } else {
      Spot successor = targets.successorOf(spot);
      spot = successor == null ? spot : successor;
    }
    button = Math.max(0, Math.min(button, targets.buttons().size() - 1));
    boolean opened = prompting && !this.prompting;
    this.prompting = prompting;
    List<Zone> zones = zones();
    if (opened || !zones.contains(zone)) {
      zone = zones.get(0);
    }
  }

  private List<Zone> zones() {
    List<Zone> zones = new ArrayList<>();
    boolean empty = targets.onStage().isEmpty() && targets.buttons().isEmpty();
    if (prompting || empty || !keys.leavesArrowsFree()) {
      zones.add(Zone.HOME);
    }
    if (!targets.onStage().isEmpty()) {
      zones.add(Zone.STAGE);
    }
    if (!targets.buttons().isEmpty()) {
      zones.add(Zone.PANEL);
    }
    return zones;
  }

  boolean isHome() {
    return zone == Zone.HOME;
  }

  boolean canTab() {
    return zones().size() > 1;
  }

  /** Goes back to the start, so that the focus does not give away a secret answer. */
  void reset() {
    spot = null;
    button = 0;
  }

  void goHome() {
    zone = zones().get(0);
  }

  /** Follows a click, out of sight until a key is used again. */
  void follow(Spot clicked) {
    spot = clicked;
    column = clicked.centre().x();
    hidden = true;
    goHome();
  }

  /** Returns whether it had a use for the key. */
  boolean key(String key, boolean repeat) {
    Direction direction = keys.direction(key);
    if (key.equals("tab") || key.equals("shift-tab")) {
      List<Zone> zones = zones();
      int next = zones.indexOf(zone) + (key.equals("tab") ? 1 : -1);
      zone = zones.get(Math.floorMod(next, zones.size()));
    } else if (zone == Zone.HOME) {
      return false;
    } else if (direction != null) {
      move(direction);
    } else if (key.equals("enter") || key.equals("space") || key.equals("f")) {
      if (!repeat) {
        fire(key.equals("f"));
      }
    } else {
      return false;
    }
    hidden = false;
    return true;
  }

  private void move(Direction direction) {
    if (zone == Zone.PANEL) {
      int step = direction.rows() + direction.cols();
      button = Math.floorMod(button + step, targets.buttons().size());
    } else if (spot != null) {
      spot = targets.next(spot, direction, column);
      if (direction.cols() != 0) {
        column = spot.centre().x();
        if (spot.isSlider()) {
          fire(false);
        }
      }
    }
  }

  private void fire(boolean second) {
    String action = "";
    if (zone == Zone.PANEL && !second) {
      action = targets.buttons().get(button).action();
    } else if (zone == Zone.STAGE && spot != null) {
      action = second ? spot.secondAction() : spot.action();
    }
    if (!action.isEmpty()) {
      actions.act(ActionOrigin.PERSON, action);
    }
  }

  /** Brings the focus into a part of the stage that the player has panned to. */
  void stayWithin(Box view) {
    if (spot != null && !view.contains(spot.centre())) {
      spot = Spot.nearest(spot.target(), view.centre());
      column = spot.centre().x();
    }
  }

  Highlight highlight() {
    if (zone == Zone.PANEL) {
      return new Highlight(null, targets.buttons().get(button).action());
    }
    boolean shown = zone == Zone.STAGE && !hidden;
    return shown && spot != null ? new Highlight(spot.highlight(), null) : Highlight.NONE;
  }
}
