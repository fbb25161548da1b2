package cabinet.engine.session;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Outcome;
import cabinet.api.Session;
import cabinet.api.abilities.Advised;
import cabinet.api.abilities.Copyable;
import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.Disk;
import cabinet.engine.run.FileEvent;
import cabinet.engine.run.LoggedDisk;
import cabinet.engine.run.Status;
import cabinet.engine.run.Step;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;

/** A session and the steps that led to it. It goes back by running the earlier steps again. */
final class Timeline {
  /** A copyable session is copied at least this often, which bounds the cost of going back. */
  private static final int STEPS_PER_SNAPSHOT = 1024;

  /** One undo: where its steps stood in the log, and where they begin among the undone ones. */
  private record Undo(int start, int undoneStart) {}

  private final Activity activity;
  private final long seed;
  private final SessionContext context;
  private final Heartbeat heartbeat;
  private final List<FileEvent> startFiles;
  private final StepLog steps = new StepLog();
  private final StepLog undone = new StepLog();
  private final Deque<Undo> undos = new ArrayDeque<>();
  private final BitSet undoPoints = new BitSet();
  private final Snapshots snapshots = new Snapshots();
  private Session session;
  private boolean needsRebuilding;
  private boolean dragIsMarked;
  private int nextSnapshotAt;
  private long position;

  Timeline(Activity activity, long seed, SessionContext context, Disk disk, Heartbeat heartbeat) {
    this.heartbeat = heartbeat;
    this.activity = activity;
    this.seed = seed;
    this.context = context;
    context.beginStep(disk, true);
    session = start();
    startFiles = context.fileEvents();
  }

  /** Returns the session, after rebuilding it if a refused step may have left it half changed. */
  Session session() {
    if (needsRebuilding) {
      backTo(steps.size());
    }
    return session;
  }

  /** Counts what may have changed the position: actions, timers, undos and redos. */
  long position() {
    return position;
  }

  boolean computerToMove() {
    return session() instanceof Advised advised
        && context.outcome() == Outcome.PLAYING
        && advised.computerToMove();
  }

  /**
   * Takes a new action or wait.
   *
   * @throws BadInput if the session refuses it, which then leaves no trace
   */
  void take(Step step, boolean isSetting, Disk disk) {
    session();
    context.beginStep(disk, true);
    try {
      if (apply(step, isSetting, steps.size()) && canRedo()) {
        undos.clear();
        undone.truncate(0);
      }
    } catch (BadInput e) {
      needsRebuilding = true;
      throw e;
    }
    steps.add(new StepLog.Entry(step, isSetting, context.fileEvents()));
  }

  boolean canUndo() {
    return !undoPoints.isEmpty();
  }

  boolean canRedo() {
    return !undos.isEmpty();
  }

  /** Goes back to the last undo point, if there is one. Settings made since then are kept. */
  boolean undo() {
    if (!canUndo()) {
      return false;
    }
    int start = undoPoints.length() - 1;
    undos.push(new Undo(start, undone.size()));
    for (int i = start; i < steps.size(); i++) {
      undone.add(steps.get(i));
    }
    List<StepLog.Entry> settings = steps.settingsFrom(start);
    backTo(start);
    append(settings);
    return true;
  }

  /** Takes the last undo back, if there is one. Settings made since then are kept. */
  boolean redo() {
    Undo undo = undos.poll();
    if (undo == null) {
      return false;
    }
    List<StepLog.Entry> settings = steps.settingsFrom(undo.start());
    int settingsRedone = undone.settingsFrom(undo.undoneStart()).size();
    backTo(undo.start());
    for (int i = undo.undoneStart(); i < undone.size(); i++) {
      append(List.of(undone.get(i)));
    }
    undone.truncate(undo.undoneStart());
    append(settings.subList(settingsRedone, settings.size()));
    return true;
  }

  private Session start() {
    context.clock = new GameClock();
    context.clock.memory = context.firstMemory;
    context.dice.reseed(seed);
    return Objects.requireNonNull(activity.start(context), "start returned null");
  }

  /** Applies the step that has an index in the log, and returns whether it is an undo point. */
  private boolean apply(Step step, boolean isSetting, int index) {
    heartbeat.beat();
    if (step.isWait()) {
      advance(step.millis());
      return false;
    } else if (step.kind() == Step.Kind.MEMORY) {
      context.clock.memory = context.clock.memory.withLine(step.action());
      return false;
    }
    ActionOrigin origin = step.origin();
    if (origin != ActionOrigin.DRAG) {
      if (index >= nextSnapshotAt
          && origin != ActionOrigin.COMPUTER
          && session instanceof Copyable copyable) {
        snapshots.add(
            new Snapshots.Snapshot(
                index, copyable.copy(), context.clock.copy(), context.dice.seed(), dragIsMarked));
        nextSnapshotAt = index + STEPS_PER_SNAPSHOT;
      }
      dragIsMarked = false;
    }
    position++;
    switch (origin) {
      case PRESS -> context.clock.hold(step.action(), step.seat(), true);
      case RELEASE -> context.clock.hold(step.action(), step.seat(), false);
      case DRAG -> session.on(Action.of(step.action()).fromSeat(step.seat()).inDrag());
      default -> session.on(Action.of(step.action()).fromSeat(step.seat()));
    }
    if (!context.markedUndo || dragIsMarked || isSetting || origin == ActionOrigin.COMPUTER) {
      return false;
    }
    undoPoints.set(index);
    dragIsMarked = true;
    nextSnapshotAt = 0;
    return true;
  }

  private void advance(long millis) {
    GameClock clock = context.clock;
    long until = clock.now + millis;
    for (long fired = 0; clock.nextDue() <= until && !computerToMove(); fired++) {
      if (fired == Step.MOST_REPEATS) {
        throw Status.tooManyTicks();
      }
      heartbeat.beat();
      position += clock.fireNext(session) ? 1 : 0;
    }
    if (!computerToMove()) {
      clock.now = until;
    }
  }

  /** Drops the steps from an index on, and rebuilds the session from the nearest snapshot. */
  private void backTo(int length) {
    needsRebuilding = false;
    steps.truncate(length);
    Snapshots.Snapshot snapshot = snapshots.backTo(length);
    int start = snapshot == null ? 0 : snapshot.index();
    undoPoints.clear(start, Math.max(start, undoPoints.length()));
    if (snapshot == null) {
      context.beginStep(new LoggedDisk(startFiles), false);
      session = start();
    } else {
      context.clock = snapshot.clock().copy();
      context.dice.reseed(snapshot.dice());
      session = snapshot.session().copy();
    }
    nextSnapshotAt = snapshot == null ? 0 : start + STEPS_PER_SNAPSHOT;
    dragIsMarked = snapshot != null && snapshot.dragIsMarked();
    for (int i = start; i < length; i++) {
      applyAgain(steps.get(i), i);
    }
    position++;
  }

  private void append(List<StepLog.Entry> entries) {
    for (StepLog.Entry entry : entries) {
      applyAgain(entry, steps.size());
      steps.add(entry);
    }
  }

  private void applyAgain(StepLog.Entry entry, int index) {
    context.beginStep(new LoggedDisk(entry.files()), false);
    apply(entry.step(), entry.isSetting(), index);
  }
}
