package cabinet.engine.input;

import cabinet.api.Direction;
import cabinet.api.render.Highlight;
import cabinet.api.render.Hint;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Point;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Target;
import cabinet.engine.run.ActionOrigin;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the arrow keys, Enter and Tab are working on. While something is in hand, that is the place
 * where it would be dropped.
 */
final class Focus {
  private enum Zone {
    /** The prompt, or the activity's own keys. */
    HOME,
    STAGE,
    PANEL
  }

  private KeyMap keys;
  private final Actions actions;
  private Targets all = new Targets(new Canvas().scene());

  /** Those that the focus moves among now. */
  private Targets targets = all;

  private @Nullable Hand hand;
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

  void see(Targets newer, boolean prompting) {
    all = newer;
    if (hand != null && (prompting || !hand.see(newer))) {
      spot = hand.source();
      hand = null;
    }
    targets = hand == null ? newer : newer.destinations();
    if (hand != null) {
      Spot place = spot != null && isOnDestination() ? targets.successorOf(spot) : null;
      spot = place == null ? hand.source() : place;
      return;
    } else if (spot == null) {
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
    boolean empty = all.onStage().isEmpty() && all.buttons().isEmpty();
    if (prompting || empty || !keys.leavesArrowsFree()) {
      zones.add(Zone.HOME);
    }
    if (!all.onStage().isEmpty()) {
      zones.add(Zone.STAGE);
    }
    if (!all.buttons().isEmpty()) {
      zones.add(Zone.PANEL);
    }
    return zones;
  }

  boolean isHome() {
    return zone == Zone.HOME && hand == null;
  }

  boolean canTab() {
    return zones().size() > 1;
  }

  /**
   * Returns whether a key comes to the focus before the activity. The activity's own keys come
   * first, unless the player has left them by Tab or has something in hand.
   */
  boolean gets(String key) {
    boolean first = hand != null || (!isHome() && !keys.leavesArrowsFree());
    return keys.typed(key, key) == null && (first || keys.control(key) == null);
  }

  /** Returns whether a key would come to the focus, and have a use there. */
  boolean wants(String key) {
    List<String> own =
        hand == null
            ? List.of("enter", "space", "f", "tab", "shift-tab")
            : List.of("enter", "space", "esc");
    return !isHome() && gets(key) && (keys.direction(key) != null || own.contains(key));
  }

  /** Returns the name of the key that chooses what is focused, which is empty if none does. */
  String chooseKey() {
    return gets("enter") ? "Enter" : gets("space") ? "Space" : "";
  }

  /** Returns whether a hint of the activity's is for keys that the focus has taken over. */
  boolean hides(Hint hint) {
    String first = hint.keys().substring(0, 1);
    return !isHome()
        && !keys.leavesArrowsFree()
        && (KeyLegend.ALL_ARROWS.contains(first)
            || List.of("Enter", "Space", "Tab", "F").contains(hint.keys()));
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
    if (hand != null) {
      return carryKey(hand, key, direction, repeat);
    } else if (key.equals("tab") || key.equals("shift-tab")) {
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

  private boolean carryKey(Hand held, String key, @Nullable Direction direction, boolean repeat) {
    if (direction != null && spot != null) {
      spot = targets.next(spot, direction, column);
      held.follow(null);
    } else if (key.equals("enter") || key.equals("space")) {
      if (!repeat) {
        drop();
      }
    } else if (key.equals("esc")) {
      putBack();
    } else {
      return false;
    }
    hidden = false;
    return true;
  }

  @Nullable Hand hand() {
    return hand;
  }

  boolean isOnMovable() {
    return zone == Zone.STAGE && spot != null && spot.target().isMovable();
  }

  boolean isOnDestination() {
    return spot != null && spot.target().isDestination();
  }

  /** Picks up what is focused, by the pointer at a point or, given null, by a key. */
  void pickUp(@Nullable Point pointer) {
    if (spot != null && spot.canBePickedUp()) {
      hand = new Hand(spot, pointer);
      targets = all.destinations();
    }
  }

  /** Moves the thing in hand to the pointer, whose footprint is null if it is off the stage. */
  void carryTo(@Nullable Box footprint) {
    if (hand != null) {
      Spot place = footprint == null ? null : hand.destination(targets, footprint);
      spot = place == null ? hand.source() : place;
      hidden = true;
      if (footprint != null) {
        hand.follow(footprint.centre());
      }
    }
  }

  /** Drops the thing in hand on the focused destination, or else puts it back. */
  void drop() {
    Spot source = hand == null ? null : hand.source();
    Spot place = spot;
    if (source == null || place == null || !isOnDestination() || place.box().equals(source.box())) {
      putBack();
      return;
    }
    hand = null;
    targets = all;
    // In the next scene, the focus finds the target of the same label that is nearest to the drop.
    spot = new Spot(Target.of(place.box(), source.target().label(), ""), 0, 0);
    actions.act(ActionOrigin.PERSON, source.dropOn(place));
  }

  void putBack() {
    if (hand != null) {
      spot = hand.source();
      hand = null;
      see(all, prompting);
    }
  }

  /** Returns a scene with the thing in hand, if any, where the player holds it. */
  Scene withHand(Scene scene) {
    return hand == null || spot == null ? scene : hand.shownIn(scene, spot);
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
      String pressed = targets.buttons().get(button).action();
      if (!pressed.isEmpty()) {
        actions.press(pressed);
      }
    } else if (isOnMovable() && !second) {
      pickUp(null);
    } else if (zone == Zone.STAGE && spot != null) {
      action = second ? spot.secondAction() : spot.action();
    }
    if (!action.isEmpty()) {
      actions.act(ActionOrigin.PERSON, action);
    }
  }

  /** Brings the focus into a part of the stage that the player has panned to. */
  void stayWithin(Box view) {
    if (spot != null && hand == null && !view.contains(spot.centre())) {
      spot = Spot.nearest(spot.target(), view.centre());
      column = spot.centre().x();
    }
  }

  Highlight highlight() {
    if (hand != null) {
      return new Highlight(spot != null && isOnDestination() ? spot.box() : null, null);
    } else if (zone == Zone.PANEL) {
      return new Highlight(null, targets.buttons().get(button).action());
    }
    boolean shown = zone == Zone.STAGE && !hidden;
    return shown && spot != null ? new Highlight(spot.highlight(), null) : Highlight.NONE;
  }
}
