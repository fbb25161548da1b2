package cabinet.engine.input;

import cabinet.api.Control;
import cabinet.api.Direction;
import cabinet.api.render.Frame;
import cabinet.api.render.Hint;
import cabinet.api.render.Input;
import cabinet.api.scene.Box;
import cabinet.api.scene.Point;
import cabinet.api.scene.Prompt;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Stage;
import cabinet.api.seats.Seated;
import cabinet.engine.facts.Json;
import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.Run;
import cabinet.engine.run.View;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns one player's keys and pointer into actions and commands, and frames what they see. */
public final class Controller {
  private final Actions actions;
  private final KeyRepeater repeater;
  private final Focus focus;
  private final Mouse mouse;
  private final LineEditor editor = new LineEditor();
  private final Zoom zoom = new Zoom();
  private KeyMap keys;
  private List<Hint> ownHints;
  private View view;
  private Targets targets;
  private @Nullable Point pointed;

  public Controller(View view, KeyMap keys, Actions actions) {
    this.view = view;
    this.keys = keys;
    this.actions = actions;
    repeater = new KeyRepeater(actions);
    focus = new Focus(keys, actions);
    mouse = new Mouse(actions, focus);
    ownHints = KeyLegend.brief(keys);
    targets = new Targets(view.scene());
    see(view);
  }

  /** Returns the frame that a player with the usual keys would see on opening a run. */
  public static Frame.Builder frameOf(Run run) {
    return frameOf(run, Seated.EVERY_SEAT);
  }

  /** Returns the same for one seat, or for an onlooker. */
  public static Frame.Builder frameOf(Run run, int seat) {
    Actions nowhere =
        new Actions() {
          @Override
          public void act(ActionOrigin origin, String action) {}

          @Override
          public void command(HostCommand command) {}
        };
    return new Controller(run.view(seat), KeyMap.usual(run), nowhere).frame();
  }

  public void rebind(KeyMap changed) {
    keys = changed;
    ownHints = KeyLegend.brief(changed);
    focus.rebind(changed);
  }

  public KeyRepeater repeater() {
    return repeater;
  }

  public KeyMap keys() {
    return keys;
  }

  public View view() {
    return view;
  }

  /** Takes a newer view. Input is always read against the latest one. */
  public void see(View newer) {
    Optional<Prompt> asked = view.scene().prompt();
    if (!view.scene().cancelAction().isEmpty() && !newer.scene().prompt().equals(asked)) {
      // What was typed for a question that has been cancelled is no answer to the next.
      editor.take();
    }
    view = newer;
    if (asked.isPresent() && asked.get().masked() && !newer.scene().prompt().equals(asked)) {
      focus.reset();
      mouse.conceal(targets);
    }
    targets = new Targets(newer.scene());
    zoom.see(newer.scene().stage());
    if (isOver()) {
      focus.putBack();
    }
    focus.see(targets, isAsking());
  }

  /** Returns the latest view, with the hints, the focus and the typing around it. */
  public Frame.Builder frame() {
    Scene scene = focus.withHand(view.scene());
    Frame.Builder frame = Frame.of(view.title(), zoom.applyTo(scene)).corner(view.corner());
    frame.message(view.message()).hints(hints()).view(zoom.view());
    editor.show(frame, scene.prompt().isPresent() && scene.prompt().get().masked());
    return isOver() ? frame : frame.focus(focus.highlight()).hover(mouse.hover(targets));
  }

  private boolean isOver() {
    return view.status().isOver();
  }

  public boolean isAsking() {
    return view.scene().prompt().isPresent() && !isOver();
  }

  /** Returns the keys of the host's commands as things stand. */
  public HostKeys hostKeys() {
    return new HostKeys(keys, view.status(), isAsking());
  }

  /** Returns whether the activity has a use for a key as things stand. */
  public boolean takes(String key) {
    return !isOver() && !isAsking() && keys.takes(key);
  }

  /** Returns the keys that reach the focus and choose with it, which are none if they are taken. */
  public String focusKeys() {
    if (keys.leavesArrowsFree()) {
      String choose = focus.chooseKey();
      String tab = focus.canTab() && !takes("tab") ? "Tab " : "";
      return choose.isEmpty() ? "" : tab + KeyLegend.ALL_ARROWS + " " + choose;
    }
    return takes("tab") ? "" : "Tab " + KeyLegend.ALL_ARROWS + " Enter";
  }

  /** Returns whether F can stand for a right click. */
  public boolean hasRightClickKey() {
    return keys.leavesArrowsFree() ? !takes("f") : !takes("tab") && keys.typed("f", "f") == null;
  }

  /** Lets go of every key, and puts back whatever is in hand. */
  public void letGo() {
    repeater.releaseAll();
    focus.putBack();
  }

  /** Takes a key, and returns whether it had any use. The activity's keys come first. */
  public boolean key(Input.KeyDown press, boolean repeat, long now) {
    String key = press.key();
    Control control = takes(key) && !focus.wants(key) ? keys.control(key) : null;
    if (!repeat) {
      repeater.key(press, control, now);
    }
    if (control != null || (!isOver() && gameKey(press, repeat))) {
      return true;
    }
    HostCommand command = HostCommand.ofKey(key, repeat);
    if (command != null) {
      focus.putBack();
      actions.command(command);
    }
    return command != null;
  }

  /** Takes a key that no control has, for the prompt, for typing, or for the focus and the zoom. */
  private boolean gameKey(Input.KeyDown press, boolean repeat) {
    String key = press.key();
    if (isAsking() && !key.equals("tab") && !key.equals("shift-tab")) {
      return type(press, repeat);
    }
    String typed = keys.typed(key, press.text());
    if (typed != null) {
      focus.putBack();
      focus.goHome();
      actions.act(ActionOrigin.PERSON, typed);
      return true;
    } else if (focus.key(key, repeat)) {
      Box focused = focus.highlight().box();
      if (focused != null) {
        zoom.reveal(focused);
      }
      return true;
    }
    return takes(key) || (canZoom() && zoomKey(key));
  }

  private boolean type(Input.KeyDown press, boolean repeat) {
    String key = press.key();
    if (key.equals("esc") && !view.scene().cancelAction().isEmpty()) {
      actions.act(ActionOrigin.PERSON, view.scene().cancelAction());
      return true;
    } else if (key.equals("esc") || key.equals("ctrl-c")) {
      return false;
    } else if ((press.text().isBlank() || key.equals("space")) && focus.key(key, repeat)) {
      return true;
    }
    focus.goHome();
    if (!key.equals("enter")) {
      editor.key(press);
    } else if (!repeat) {
      actions.answer(editor.take());
    }
    return true;
  }

  private boolean zoomKey(String key) {
    Box focused = focus.highlight().box();
    Direction pan = key.startsWith("shift-") ? keys.direction(key.substring(6)) : null;
    if (pan != null) {
      zoom.pan(pan);
      focus.stayWithin(zoom.surelyInView());
    } else if (key.equals("+") || key.equals("=") || key.equals("-")) {
      zoom.step(!key.equals("-"), (focused == null ? zoom.view() : focused).centre());
    } else if (key.equals("0")) {
      zoom.reset();
    } else {
      return false;
    }
    return true;
  }

  public boolean canZoom() {
    return view.scene().stage().fit() == Stage.Fit.ZOOM;
  }

  public void keyUp(String key) {
    Control control = keys.control(key);
    if (control != null) {
      repeater.release(control, key);
    }
  }

  public void paste(String text) {
    if (isAsking()) {
      editor.insert(text.strip());
    }
  }

  public void pointer(Input.Pointer pointer) {
    Box footprint = pointer.footprint();
    boolean in = pointer.gesture() == Input.Gesture.WHEEL_UP;
    if (footprint != null && canZoom() && (in || pointer.gesture() == Input.Gesture.WHEEL_DOWN)) {
      zoom.step(in, footprint.centre());
      focus.stayWithin(zoom.view());
      return;
    }
    if (footprint != null && pointer.action() == null) {
      pointed = footprint.centre();
      if (!view.status().isOnTheClock() || pointer.gesture() == Input.Gesture.PRESS) {
        followPointer();
      }
    }
    mouse.on(pointer, targets);
  }

  /** Sends the pointer's latest place to a control that follows it. Call it before each tick. */
  public void followPointer() {
    Point point = pointed;
    pointed = null;
    for (Control control : keys.controls()) {
      if (point != null && control.trigger() == Control.Trigger.POINTER) {
        Stage stage = view.scene().stage();
        Point corner = stage.camera().orElse(new Point(0, 0));
        String x = inWorld(point.x(), stage.width(), corner.x());
        String y = inWorld(point.y(), stage.height(), corner.y());
        actions.act(ActionOrigin.PERSON, control.action() + " " + x + "," + y);
      }
    }
  }

  private static String inWorld(double value, double limit, double corner) {
    return Json.write(Math.round((Math.max(0, Math.min(limit, value)) + corner) * 100) / 100.0);
  }

  private List<Hint> hints() {
    HintLine line = new HintLine(hostKeys());
    if (isOver()) {
      return line.over(view.status());
    } else if (isAsking()) {
      return line.asking(focus, view.scene().cancelAction());
    }
    if (zoom.isTrueSize() && !takes("0")) {
      line.add("0", "Fit");
    }
    return focus.hand() == null
        ? line.playing(focus, ownHints, view.status())
        : line.carrying(focus);
  }
}
