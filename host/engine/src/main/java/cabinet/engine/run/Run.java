package cabinet.engine.run;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.Control;
import cabinet.api.Outcome;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Scene;
import cabinet.engine.facts.FactSheet;
import cabinet.engine.facts.Json;
import cabinet.engine.facts.Suggestions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One run of an activity. Actions and time go in; scenes, facts and a journal come out. Whatever
 * the activity throws passes through, and but for {@link BadInput} it ends the run.
 */
public final class Run {
  /** The most ticks in one wait, and the most lines in one repeat. */
  public static final int MOST_STEPS = 10_000_000;

  /** Game time stays low enough that sums of times cannot overflow. */
  static final long LATEST = Long.MAX_VALUE / 4;

  private static final String ENTER = "enter";

  private final Launch launch;
  private final Map<String, Control> controls = new LinkedHashMap<>();
  private final RunContext context;
  private final Timeline timeline;
  private Disk disk;
  private boolean usedHints;
  private boolean computerMoved;
  private boolean moved;

  Run(Launch launch, Disk disk) {
    this.launch = launch;
    this.disk = disk;
    for (Control control : launch.controls()) {
      controls.putIfAbsent(Action.of(control.action()).name(), control);
    }
    context = new RunContext(launch.options());
    timeline = new Timeline(launch.activity(), launch.seed(), context, disk, launch.journal());
  }

  public Launch launch() {
    return launch;
  }

  /** Changes where files come from: a resumed run goes from its log to the real disk. */
  public void use(Disk disk) {
    this.disk = disk;
  }

  /**
   * Takes an action.
   *
   * @throws BadInput if it is unknown or the session cannot use it; nothing has then changed
   */
  public void act(Source source, String line) {
    Action action = Action.of(Json.oneLine(line));
    Control control = controlFor(source, action);
    if (isOver()) {
      return;
    } else if (computerToMove() && source != Source.COMPUTER && source != Source.RELEASE) {
      tell("It is the computer's move.");
      return;
    } else if (control == null && scene().prompt().isEmpty()) {
      tell("Nothing is being asked.");
      return;
    }
    String text = action.toString();
    boolean setting = isSetting(text);
    launch.journal().add(source.mark() + text);
    try {
      timeline.take(new Step(source, text, 0, setting, List.of()), disk, launch.journal());
    } catch (BadInput e) {
      launch.journal().retract(context.touched().size());
      timeline.repair();
      throw e;
    }
    moved = true;
    usedHints |= source == Source.HINT;
    computerMoved |= source == Source.COMPUTER;
  }

  /** Returns whether an action only chooses a tool or the like, and so is no move. */
  public boolean isSetting(String action) {
    Control control = controls.get(Action.of(action).name());
    return control != null && control.isSetting();
  }

  /** Returns whether the seed has had any say so far. */
  public boolean usedChance() {
    return computerMoved || context.dice().seed() != launch.seed();
  }

  /** Returns the control of an action, or null for an {@code enter} that has none. */
  private @Nullable Control controlFor(Source source, Action action) {
    Control control = controls.get(action.name());
    if (control == null && !action.is(ENTER)) {
      throw Suggestions.unknown("action", action.name(), controls.keySet());
    }
    boolean held = control != null && control.trigger() == Control.Trigger.HOLD;
    if (held != (source == Source.PRESS || source == Source.RELEASE)) {
      String name = action.name();
      throw new BadInput(
          held
              ? name + " is a held action: write +" + name + " and later -" + name
              : name + " is not a held action: write it without + or -");
    }
    return control;
  }

  /** Lets game time pass, firing what falls due. It stands still while the computer is to move. */
  public void advance(long millis) {
    World world = context.world;
    if (isOnTheClock() && world.tickMillis > 0 && millis / world.tickMillis > MOST_STEPS) {
      throw tooManyTicks();
    } else if (millis > LATEST - world.now) {
      throw new BadInput("game time is limited to " + LATEST + " ms");
    } else if (millis > 0 && !computerToMove()) {
      launch.journal().addWait(millis);
      timeline.take(Step.waiting(millis), disk, launch.journal());
    }
  }

  static BadInput tooManyTicks() {
    return new BadInput("one wait is limited to 10 million ticks; split it into several");
  }

  public void undo() {
    if (canUndo()) {
      launch.journal().add("undo");
      timeline.undo();
    }
  }

  public void redo() {
    if (canRedo()) {
      launch.journal().add("redo");
      timeline.redo();
    }
  }

  public boolean canUndo() {
    return timeline.canUndo();
  }

  public boolean canRedo() {
    return timeline.canRedo();
  }

  public long now() {
    return context.now();
  }

  /** Returns whether a tick or a timer is to come. */
  public boolean isOnTheClock() {
    return context.world.nextDue() != World.NEVER && !computerToMove();
  }

  /** Returns the time to the next tick or timer, while it is on the clock. */
  public long millisToNext() {
    return context.world.nextDue() - now();
  }

  public Outcome outcome() {
    return context.outcome();
  }

  /** Returns whether it takes no more actions. */
  public boolean isOver() {
    return outcome() != Outcome.PLAYING && !launch.info().staysOpen();
  }

  /** Returns whether it has taken any action. */
  public boolean hasMoves() {
    return moved;
  }

  public boolean usedHints() {
    return usedHints;
  }

  public boolean computerToMove() {
    return timeline.computerToMove();
  }

  /** Returns the held actions whose keys are down. */
  public List<String> held() {
    return List.copyOf(context.world.held);
  }

  Timeline timeline() {
    return timeline;
  }

  public Scene scene() {
    Canvas canvas = new Canvas();
    long dice = freeze();
    timeline.session().draw(canvas);
    thaw(dice);
    return canvas.scene();
  }

  /** Returns the host's facts and then the activity's. */
  public FactSheet facts() {
    FactSheet facts = new FactSheet();
    facts.put("activity", launch.info().id());
    facts.put("seed", launch.seed());
    facts.put("time", now());
    facts.put("outcome", outcome());
    facts.put("message", context.message);
    long dice = freeze();
    timeline.session().report(facts);
    thaw(dice);
    return facts;
  }

  private long freeze() {
    context.frozen = true;
    return context.dice().seed();
  }

  private void thaw(long dice) {
    context.frozen = false;
    if (dice != context.dice().seed()) {
      throw new IllegalStateException(
          "draw and report must change nothing, so they cannot roll the dice; move that to on or"
              + " tick");
    }
  }

  /** Announces a sentence of the host's. */
  public void tell(String sentence) {
    context.tell(sentence);
  }

  /** Returns the last announcement since {@link #clearMessage}. */
  public Optional<String> message() {
    return Optional.ofNullable(context.message);
  }

  public void clearMessage() {
    context.message = null;
  }

  public List<String> takeAnnouncements() {
    return context.takeAnnouncements();
  }

  public List<Effect> takeEffects() {
    return context.takeEffects();
  }
}
