package cabinet.engine.run;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.Outcome;
import cabinet.api.Session;
import cabinet.api.abilities.Advised;
import cabinet.api.abilities.Copyable;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;

/** A session and the steps that led to it. It goes back by running the earlier steps again. */
final class Timeline {
  /** The steps that one undo took away, and where they stood. */
  private record Undone(int start, List<Step> steps) {}

  private final Activity activity;
  private final long seed;
  private final RunContext context;
  private final List<FileEvent> startFiles;
  private final Tape<Step> steps = new Tape<>();
  private final BitSet undoPoints = new BitSet();
  private final Deque<Undone> undone = new ArrayDeque<>();
  private final Snapshots snapshots = new Snapshots();
  private Session session;
  private boolean dragIsMarked;
  private boolean snapshotIsDue = true;
  private long turns;

  Timeline(Activity activity, long seed, RunContext context, Disk disk, Journal journal) {
    this.activity = activity;
    this.seed = seed;
    this.context = context;
    context.beginStep(disk, journal);
    session = start();
    startFiles = context.touched();
  }

  Session session() {
    return session;
  }

  /** Counts what may have changed the position: actions, timers, undos and redos. */
  long turns() {
    return turns;
  }

  boolean computerToMove() {
    return context.outcome() == Outcome.PLAYING
        && session instanceof Advised advised
        && advised.computerToMove();
  }

  /** Takes a new step. If it throws, the session may be half changed: see {@link #repair}. */
  void take(Step step, Disk disk, Journal journal) {
    context.beginStep(disk, journal);
    if (apply(step)) {
      undone.clear();
    }
  }

  /** Rebuilds the session as it was after the last step that succeeded. */
  void repair() {
    backTo(steps.size());
  }

  boolean canUndo() {
    return !undoPoints.isEmpty();
  }

  boolean canRedo() {
    return !undone.isEmpty();
  }

  void undo() {
    int start = undoPoints.length() - 1;
    List<Step> taken = from(start);
    backTo(start);
    again(settings(taken));
    undone.push(new Undone(start, taken));
  }

  void redo() {
    Undone next = undone.pop();
    List<Step> chosen = settings(from(next.start()));
    backTo(next.start());
    again(next.steps());
    again(chosen.subList(settings(next.steps()).size(), chosen.size()));
  }

  private Session start() {
    context.world = new World();
    context.dice().reseed(seed);
    return Objects.requireNonNull(activity.start(context), "start returned null");
  }

  /** Applies a step, and returns whether it became an undo point. */
  private boolean apply(Step step) {
    int index = steps.size();
    if (step.action().isEmpty()) {
      advance(step.millis());
      steps.add(step.with(context.touched()));
      return false;
    }
    if (step.source() != Source.DRAG) {
      if (snapshotIsDue && step.source() != Source.COMPUTER && session instanceof Copyable whole) {
        snapshots.add(
            new Snapshots.Snapshot(
                index, whole.copy(), context.world.copy(), context.dice().seed(), dragIsMarked));
        snapshotIsDue = false;
      }
      dragIsMarked = false;
    }
    turns++;
    switch (step.source()) {
      case PRESS -> context.world.held.add(step.action());
      case RELEASE -> context.world.held.remove(step.action());
      case DRAG -> session.on(Action.of(step.action()).inDrag());
      default -> session.on(Action.of(step.action()));
    }
    steps.add(step.with(context.touched()));
    if (!context.marked || dragIsMarked || step.setting() || step.source() == Source.COMPUTER) {
      return false;
    }
    undoPoints.set(index);
    dragIsMarked = true;
    snapshotIsDue = true;
    return true;
  }

  private void advance(long millis) {
    World world = context.world;
    long until = world.now + millis;
    for (long fired = 0; world.nextDue() <= until && !computerToMove(); fired++) {
      if (fired == Run.MOST_STEPS) {
        throw Run.tooManyTicks();
      }
      turns += world.fireNext(session) ? 1 : 0;
    }
    if (!computerToMove()) {
      world.now = until;
    }
  }

  private void backTo(int length) {
    Snapshots.Snapshot snapshot = snapshots.backTo(length);
    int start = snapshot == null ? 0 : snapshot.index();
    steps.cut(length);
    List<Step> since = from(start);
    steps.cut(start);
    undoPoints.clear(start, Math.max(start, undoPoints.length()));
    if (snapshot == null) {
      context.beginStep(new LoggedDisk(startFiles), null);
      session = start();
    } else {
      context.world = snapshot.world().copy();
      context.dice().reseed(snapshot.dice());
      session = snapshot.session().copy();
    }
    snapshotIsDue = snapshot == null;
    dragIsMarked = snapshot != null && snapshot.dragIsMarked();
    again(since);
    turns++;
  }

  private void again(List<Step> old) {
    for (Step step : old) {
      context.beginStep(new LoggedDisk(step.files()), null);
      apply(step);
    }
  }

  private List<Step> from(int start) {
    List<Step> rest = new Tape<>();
    for (int i = start; i < steps.size(); i++) {
      rest.add(steps.get(i));
    }
    return rest;
  }

  private static List<Step> settings(List<Step> steps) {
    return steps.stream().filter(Step::setting).toList();
  }
}
