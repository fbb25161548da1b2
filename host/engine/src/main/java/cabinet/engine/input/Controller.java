package cabinet.engine.input;

import cabinet.api.Control;
import cabinet.api.Direction;
import cabinet.api.render.Frame;
import cabinet.api.render.Hint;
import cabinet.api.render.Input;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Point;
import cabinet.api.scene.Prompt;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Stage;
import cabinet.engine.facts.Json;
import cabinet.engine.run.Adviser;
import cabinet.engine.run.Run;
import cabinet.engine.run.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns one player's keys and pointer into the actions of one run, and frames what they see. */
public final class Controller {
  private final Run run;
  private KeyMap keys;
  private final Actions actions;
  private final Keyboard keyboard;
  private final Focus focus;
  private final Mouse mouse;
  private final LineEditor editor = new LineEditor();
  private final Zoom zoom = new Zoom();
  private List<Hint> ownHints;
  private Scene scene;
  private Targets targets;
  private @Nullable Point pointed;

  /**
   * Takes charge of a run.
   *
   * @param actions takes what input gives rise to, the host's own clickable hints included
   */
  public Controller(Run run, KeyMap keys, Actions actions) {
    this.run = run;
    this.keys = keys;
    this.actions = actions;
    keyboard = new Keyboard(actions);
    focus = new Focus(keys, actions);
    mouse = new Mouse(actions, focus);
    ownHints = Hints.brief(keys);
    scene = new Canvas().scene();
    targets = new Targets(scene);
    look();
  }

  /** Returns a controller with the activity's own keys, that acts straight on the run. */
  public static Controller of(Run run) {
    boolean hints = new Adviser(run, 0).isAvailable();
    return new Controller(run, new KeyMap(run.launch().controls(), Map.of(), hints), run::act);
  }

  public void rebind(KeyMap changed) {
    keys = changed;
    ownHints = Hints.brief(changed);
    focus.rebind(changed);
  }

  public Keyboard keyboard() {
    return keyboard;
  }

  public KeyMap keys() {
    return keys;
  }

  /** Draws the run afresh. Input is always taken against the scene that was drawn last. */
  public Scene look() {
    Prompt asked = scene.prompt().orElse(null);
    scene = run.scene();
    if (asked != null && asked.masked() && !scene.prompt().equals(Optional.of(asked))) {
      focus.forget();
    }
    targets = new Targets(scene);
    zoom.see(scene.stage());
    focus.see(targets, isAsking());
    return scene;
  }

  /** Draws the run afresh, with its hints, focus, typing and message around it. */
  public Frame.Builder frame() {
    Frame.Builder frame = Frame.of(run.launch().info().title(), look());
    frame.corner(corner()).message(run.message().orElse(""));
    frame.hints(hints()).view(zoom.view());
    editor.show(frame, scene.prompt().isPresent() && scene.prompt().get().masked());
    return run.isOver() ? frame : frame.focus(focus.highlight()).hover(mouse.hover(targets));
  }

  /** Returns the seed in words, where it matters. */
  public String corner() {
    return run.usedChance() ? "Seed " + run.launch().seed() : "";
  }

  public Scene scene() {
    return scene;
  }

  public boolean isAsking() {
    return scene.prompt().isPresent() && !run.isOver();
  }

  /** Returns whether the key was taken. One that was not may be one of the host's. */
  public boolean key(Input.KeyDown press, boolean repeat, long now) {
    String key = press.key();
    if (run.isOver()) {
      return false;
    } else if (isAsking() && !key.equals("tab") && !key.equals("shift-tab")) {
      return type(press, repeat);
    }
    Control control = isAsking() ? null : keys.control(key);
    boolean tabbedAway = !focus.isHome() && !keys.leavesArrowsFree();
    if (control == null || tabbedAway) {
      if (focus.key(key, repeat)) {
        Box focused = focus.highlight().box();
        if (focused != null) {
          zoom.reveal(focused);
        }
        return true;
      }
    }
    if (control != null && !repeat) {
      keyboard.press(control, press, now);
    }
    return control != null || (canZoom() && zoomKey(key));
  }

  private boolean type(Input.KeyDown press, boolean repeat) {
    String key = press.key();
    if (key.equals("esc") || key.equals("ctrl-c")) {
      return false;
    } else if ((press.text().isBlank() || key.equals("space")) && focus.key(key, repeat)) {
      return true;
    }
    focus.goHome();
    if (!key.equals("enter")) {
      editor.key(press);
    } else if (!repeat) {
      actions.act(Source.PERSON, "enter " + editor.take());
    }
    return true;
  }

  private boolean zoomKey(String key) {
    Box focused = focus.highlight().box();
    Direction pan = key.startsWith("shift-") ? keys.direction(key.substring(6)) : null;
    if (pan != null) {
      zoom.pan(pan);
      focus.stayWithin(zoom.view());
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
    return scene.stage().fit() == Stage.Fit.ZOOM;
  }

  public void keyUp(String key) {
    Control control = keys.control(key);
    if (control != null) {
      keyboard.release(control, key);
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
      if (!run.isOnTheClock() || pointer.gesture() == Input.Gesture.PRESS) {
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
        Box stage = scene.stage().box();
        String place = within(point.x(), stage.width()) + "," + within(point.y(), stage.height());
        actions.act(Source.PERSON, control.action() + " " + place);
      }
    }
  }

  private static String within(double value, double limit) {
    return Json.write(Math.round(Math.max(0, Math.min(limit, value)) * 100) / 100.0);
  }

  /** Returns the hint line. The host's own commands start with a colon, as no action can. */
  private List<Hint> hints() {
    List<Hint> hints = new ArrayList<>();
    if (isAsking()) {
      if (!focus.isHome()) {
        hints.add(new Hint("←↑↓→", "Move", ""));
      }
      hints.add(new Hint("Enter", focus.isHome() ? "Answer" : "Choose", ""));
      if (focus.canTab()) {
        hints.add(new Hint("Tab", "Switch", ""));
      }
      hints.add(new Hint("Esc", "Menu", ":menu"));
      hints.add(new Hint("Ctrl-C", "Quit", ":quit"));
      return hints;
    }
    if (run.isOver()) {
      hint(hints, "r", "Restart", ":restart");
    } else {
      if (!focus.isHome()) {
        hints.add(new Hint("←↑↓→", "Move", ""));
        hints.add(new Hint("Enter", "Choose", ""));
      }
      if (!focus.isHome() && focus.canTab()) {
        hints.add(new Hint("Tab", "Switch", ""));
      }
      hints.addAll(ownHints);
    }
    if (run.canUndo()) {
      hint(hints, "u", "Undo", ":undo");
    }
    if (!run.isOver() && new Adviser(run, 0).isAvailable()) {
      hint(hints, "h", "Hint", ":hint");
    }
    if (run.isOnTheClock()) {
      hint(hints, "p", "Pause", ":menu");
    } else {
      hints.add(new Hint("Esc", "Menu", ":menu"));
    }
    hint(hints, "?", "Help", ":help");
    hints.add(new Hint(keys.control("q") == null ? "Q" : "Ctrl-C", "Quit", ":quit"));
    return hints;
  }

  private void hint(List<Hint> hints, String key, String label, String command) {
    if (run.isOver() || keys.control(key) == null) {
      hints.add(new Hint(Hints.names(List.of(key)), label, command));
    }
  }
}
