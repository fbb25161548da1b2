package cabinet.engine.script;

import cabinet.api.BadInput;
import cabinet.api.Keys;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.scene.Box;
import cabinet.api.scene.Point;
import cabinet.engine.input.Actions;
import cabinet.engine.input.Controller;
import cabinet.engine.input.HostCommand;
import cabinet.engine.input.KeyMap;
import cabinet.engine.picture.Position;
import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Run;
import cabinet.engine.run.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A script's keyboard and pointer at one seat. They work through the same {@link Controller} as a
 * person's, and what comes out of that goes back to the script, so that a computer opponent
 * answers.
 */
public final class ScriptedPlayer implements Actions {
  private static final int MOST_NOTED = 20;

  private final Run run;
  private final Script script;
  private final int seat;
  private final Controller controller;
  private final Set<String> down = new HashSet<>();
  private final List<String> sent = new ArrayList<>();
  private boolean refusalsAreMessages;
  private @Nullable HostCommand unserved;

  /** The time that has been waited, which key repeats follow. Undo does not take it back. */
  private long now;

  ScriptedPlayer(Run run, Script script, int seat) {
    this.run = run;
    this.script = script;
    this.seat = seat;
    controller = new Controller(run.view(seat), KeyMap.usual(run), this);
  }

  /** Returns what the player sees, with the focus and any typing. */
  public Frame.Builder frame() {
    return updated().frame();
  }

  /** Returns the actions that the last line of input sent, or the first few of them. */
  public List<String> sent() {
    return List.copyOf(sent);
  }

  /** Returns the command of the last key, if it was one that needs a screen, such as the menu. */
  public @Nullable HostCommand unserved() {
    return unserved;
  }

  /**
   * Presses and releases a key, and returns whether it had any use.
   *
   * @throws BadInput if the activity refuses the action that it sends
   */
  public boolean tap(String key) {
    refusalsAreMessages = false;
    return key(new InputLine.Key(key, true, true));
  }

  /** Carries out a line. As in play, an action that is refused becomes the run's message. */
  void perform(InputLine line) {
    refusalsAreMessages = true;
    sent.clear();
    if (line instanceof InputLine.Key key) {
      key(key);
    } else if (line instanceof InputLine.Move move) {
      pointer(Input.Gesture.MOVE, move.to());
    } else if (line instanceof InputLine.Click click) {
      pointer(click.second() ? Input.Gesture.SECOND_PRESS : Input.Gesture.PRESS, click.at());
      release();
    } else if (line instanceof InputLine.Drag drag) {
      pointer(Input.Gesture.PRESS, drag.from());
      pointer(Input.Gesture.DRAG, drag.to());
      release();
    }
  }

  private boolean key(InputLine.Key key) {
    String spelling = key.spelling();
    String name = Keys.named(spelling);
    unserved = null;
    boolean used = false;
    try {
      if (key.presses()) {
        boolean types = spelling.codePointCount(0, spelling.length()) == 1;
        String text = name.equals("space") ? " " : types ? spelling : "";
        used = updated().key(new Input.KeyDown(name, text, true), !down.add(name), now);
      }
    } finally {
      if (key.releases() && down.remove(name)) {
        controller.keyUp(name);
      }
    }
    return used;
  }

  private void pointer(Input.Gesture gesture, Position position) {
    Point point = position.on(updated().view().scene().stage());
    Box footprint = new Box(point.x(), point.y(), Position.TINY, Position.TINY);
    controller.pointer(new Input.Pointer(gesture, footprint, null));
    // In play this waits for the next tick, but a script's next line may look before any has come.
    controller.followPointer();
  }

  private void release() {
    controller.pointer(new Input.Pointer(Input.Gesture.RELEASE, null, null));
  }

  /** Returns the time until a key that is down repeats, or {@link Clock#NEVER}. */
  long millisToRepeat() {
    long next = controller.repeater().nextWake();
    return next == Clock.NEVER || run.status().isOver() ? Clock.NEVER : Math.max(0, next - now);
  }

  /** Notes that time has passed up to the next repeat, or less, and sends that if it is due. */
  void passed(long millis) {
    now += millis;
    controller.repeater().wake(now);
  }

  private Controller updated() {
    controller.see(run.view(seat));
    return controller;
  }

  /** An action is never read as a script line, or a button could be labelled "expect" or "wait". */
  @Override
  public void act(ActionOrigin origin, String action) {
    Step step = Step.action(origin, action);
    note(step.toString());
    run.clearMessage();
    try {
      script.take(step.by(seat));
    } catch (BadInput e) {
      if (!refusalsAreMessages) {
        throw e;
      }
      run.tell(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public void command(HostCommand command) {
    if (command == HostCommand.UNDO || command == HostCommand.REDO || command == HostCommand.HINT) {
      String line = command.name().toLowerCase(Locale.ROOT);
      note(line);
      script.line(line);
    } else {
      unserved = command;
    }
  }

  private void note(String action) {
    if (sent.size() < MOST_NOTED) {
      sent.add(action);
    }
  }
}
