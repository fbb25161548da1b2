package cabinet.engine.session;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Control;
import cabinet.api.Dice;
import cabinet.api.Info;
import cabinet.api.Outcome;
import cabinet.api.Session;
import cabinet.api.abilities.Advised;
import cabinet.api.abilities.Plan;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Scene;
import cabinet.api.seats.Seated;
import cabinet.engine.facts.FactSheet;
import cabinet.engine.media.Resources;
import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.Applied;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Memory;
import cabinet.engine.run.News;
import cabinet.engine.run.Options;
import cabinet.engine.run.Request;
import cabinet.engine.run.Slide;
import cabinet.engine.run.Status;
import cabinet.engine.run.Step;
import cabinet.engine.run.Thought;
import cabinet.engine.text.Suggestions;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The worker's side of one run. It decides which steps apply, and looks at the session. */
final class OpenRun {
  private static final String ENTER = "enter";

  private final Info info;
  private final long seed;
  private final Map<String, Control> controls = new LinkedHashMap<>();
  private final SessionContext context;
  private final Timeline timeline;
  private final Seating seating;
  private Status status;

  /** The memory that the host was last told of. */
  private Memory memory;

  private boolean computerMoved;
  private @Nullable AdviceTask advice;
  private long adviceIsFor;

  OpenRun(
      Activity activity,
      Info info,
      Resources resources,
      Request.Start start,
      Disk disk,
      Heartbeat heartbeat) {
    this.info = info;
    seed = start.seed();
    for (Control control : Options.controls(info, start.options())) {
      controls.putIfAbsent(Action.of(control.action()).name(), control);
    }
    context = new SessionContext(start.options(), start.memory(), resources);
    memory = start.memory();
    timeline = new Timeline(activity, seed, context, disk, heartbeat);
    seating = new Seating(timeline.session());
    status = readStatus();
  }

  Applied apply(List<Step> steps, List<Integer> drawsFor, Disk disk) {
    int taken = 0;
    int fileEvents = 0;
    String refusal = null;
    int cues = context.cues.size();
    try {
      for (; taken < steps.size() && take(steps.get(taken), disk); taken++) {
        Step.Kind kind = steps.get(taken).kind();
        fileEvents +=
            kind == Step.Kind.UNDO || kind == Step.Kind.REDO ? 0 : context.fileEvents().size();
        cues = context.cues.size();
      }
    } catch (BadInput e) {
      refusal = String.valueOf(e.getMessage());
      context.cues.truncate(cues);
      if (steps.get(taken).seat() != Seated.EVERY_SEAT) {
        // The other seats are to learn nothing of an action that was refused.
        context.announcements.clear();
        context.effects.clear();
      }
    }
    Memory before = memory;
    // With nothing taken, the session need not be rebuilt yet, and may never have to be.
    if (taken > 0 || steps.isEmpty()) {
      status = readStatus();
      memory = context.clock.memory;
    }
    List<Scene> scenes = new ArrayList<>();
    for (int i = 0; taken == steps.size() && i < drawsFor.size(); i++) {
      scenes.add(draw(drawsFor.get(i)));
    }
    List<Slide> slides = News.drain(context.slides);
    return new Applied(
        status,
        taken,
        fileEvents,
        refusal,
        News.drain(context.announcements),
        News.drain(context.effects),
        context.cues.drain(),
        status.isOver() ? slides : List.of(),
        memory == before ? null : memory,
        scenes);
  }

  /** Returns false for a step that is ignored. */
  private boolean take(Step step, Disk disk) {
    if (step.kind() == Step.Kind.UNDO) {
      return timeline.undo();
    } else if (step.kind() == Step.Kind.REDO) {
      return timeline.redo();
    } else if (step.kind() == Step.Kind.MEMORY) {
      timeline.take(step, true, disk);
      return true;
    } else if (step.isWait()) {
      if (step.millis() > Step.MOST_REPEATS) {
        readStatus().checkWait(step.millis());
      }
      if (timeline.computerToMove()) {
        return false;
      }
      timeline.take(step, false, disk);
      return true;
    }
    return takeAction(step.by(seating.asTold(step.seat())), disk);
  }

  private boolean takeAction(Step step, Disk disk) {
    ActionOrigin origin = step.origin();
    Control control = controlFor(origin, Action.of(step.action()));
    boolean computersTurn = timeline.computerToMove();
    if (isOver()) {
      return false;
    } else if (computersTurn && origin != ActionOrigin.COMPUTER && origin != ActionOrigin.RELEASE) {
      context.announcements.add("It is the computer's move.");
      return false;
    }
    seating.checkTurn(timeline.session(), step);
    if (control == null && draw(step.seat()).prompt().isEmpty()) {
      if (step.seat() != Seated.EVERY_SEAT) {
        throw new BadInput("Nothing is being asked.");
      }
      context.announcements.add("Nothing is being asked.");
      return false;
    }
    timeline.take(step, control != null && control.isSetting(), disk);
    computerMoved |= origin == ActionOrigin.COMPUTER;
    return true;
  }

  /** Returns the control of an action, or null for an {@code enter} that has none. */
  private @Nullable Control controlFor(ActionOrigin origin, Action action) {
    String name = action.name();
    Control control = controls.get(name);
    if (control == null && !action.is(ENTER)) {
      throw Suggestions.unknown("action", name, controls.keySet());
    }
    boolean held = control != null && control.trigger() == Control.Trigger.HOLD;
    if (held != (origin == ActionOrigin.PRESS || origin == ActionOrigin.RELEASE)) {
      throw new BadInput(
          held
              ? name + " is a held action: write +" + name + " and later -" + name
              : name + " is not a held action: write it without + or -");
    }
    return control;
  }

  private boolean isOver() {
    return context.outcome() != Outcome.PLAYING && !info.staysOpen();
  }

  private Status readStatus() {
    Set<Status.Flag> flags = EnumSet.noneOf(Status.Flag.class);
    set(flags, Status.Flag.ADVISED, timeline.session() instanceof Advised);
    set(flags, Status.Flag.OVER, isOver());
    set(flags, Status.Flag.CAN_UNDO, timeline.canUndo());
    set(flags, Status.Flag.CAN_REDO, timeline.canRedo());
    set(flags, Status.Flag.COMPUTER_TO_MOVE, timeline.computerToMove());
    set(flags, Status.Flag.USED_CHANCE, computerMoved || context.dice.seed() != seed);
    GameClock clock = context.clock;
    context.cues.catchUp(clock);
    return new Status(
        clock.now,
        clock.nextDue(),
        clock.tickMillis,
        timeline.position(),
        clock.outcome,
        clock.heldBy(Seated.EVERY_SEAT),
        flags,
        seating.status(timeline.session(), clock));
  }

  private static void set(Set<Status.Flag> flags, Status.Flag flag, boolean on) {
    if (on) {
      flags.add(flag);
    }
  }

  Scene draw(int seat) {
    Session session = timeline.session();
    Canvas canvas = new Canvas();
    long dice = context.freeze();
    seating.draw(session, canvas, seat);
    context.unfreeze(dice);
    return canvas.scene();
  }

  FactSheet report(@Nullable String message) {
    Session session = timeline.session();
    FactSheet facts = new FactSheet();
    facts.put("activity", info.id());
    facts.put("seed", seed);
    facts.put("time", context.now());
    facts.put("outcome", context.outcome());
    facts.put("message", message);
    long dice = context.freeze();
    session.report(facts);
    context.unfreeze(dice);
    return facts;
  }

  /** Thinks on an executor, or for null on this thread. */
  Thought think(long millis, @Nullable Executor executor, @Nullable Consumer<String> progress) {
    Advised session = (Advised) timeline.session();
    AdviceTask task = advice;
    if (task == null || executor == null || adviceIsFor != timeline.position()) {
      stopThinking();
      adviceIsFor = timeline.position();
      Dice dice = new Dice(new Dice(new Dice(seed).nextLong() + adviceIsFor).nextLong());
      task = new AdviceTask(session.advice(), dice, millis, progress);
      advice = task;
      if (executor == null) {
        task.run();
      } else {
        executor.execute(task);
      }
    }
    Thought thought = task.thought();
    Plan plan = thought.plan();
    if (plan != null) {
      advice = null;
      if (plan.actions().isEmpty() && timeline.computerToMove()) {
        throw new IllegalStateException("the computer is to move, but its advice has no action");
      }
    }
    return thought;
  }

  boolean stopThinking() {
    AdviceTask task = advice;
    advice = null;
    if (task != null) {
      task.cancel();
    }
    return task != null;
  }
}
