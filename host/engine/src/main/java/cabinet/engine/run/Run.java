package cabinet.engine.run;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.Control;
import cabinet.api.scene.Scene;
import cabinet.api.seats.Seated;
import cabinet.engine.facts.FactSheet;
import cabinet.engine.facts.Observed;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One run of an activity, as the host sees it. Steps go in; scenes, facts and a journal come out.
 * The session itself is behind the {@link Worker}, and whatever that throws passes through.
 */
public final class Run implements AutoCloseable, Observed {
  private static final AtomicLong IDS = new AtomicLong();

  private final long id = IDS.incrementAndGet();
  private final Launch launch;
  private final News news = new News();
  private final List<Cue> openingCues;
  private @Nullable Consumer<Applied> listener;
  private Disk disk;
  private Status status;
  private Memory memory;
  private @Nullable String message;
  private @Nullable Checkpoints checkpoints;
  private long moves;
  private boolean usedHints;
  private boolean closed;

  /** The seats whose scenes come with each answer to steps. There are none unless it is live. */
  private List<Integer> watched = List.of();

  /** Their scenes, or none if those are out of date. */
  private List<Scene> drawn = List.of();

  Run(Launch launch, Disk disk) {
    this.launch = launch;
    memory = launch.memory();
    this.disk = launch.journal().recording(disk);
    Applied started = call(new Request.Start(id, launch.options(), launch.seed(), memory));
    status = started.status();
    openingCues = started.cues();
    collectNews(started);
  }

  public Launch launch() {
    return launch;
  }

  public Status status() {
    return status;
  }

  /** Returns what the run remembers now. It is the same object until that changes. */
  public Memory memory() {
    return memory;
  }

  /** Changes where files come from: a resumed run goes from its log to the real disk. */
  public void use(Disk disk) {
    this.disk = launch.journal().recording(disk);
  }

  /** Takes an action, as {@link #take(Step)} does. */
  public void act(ActionOrigin origin, String action) {
    take(Step.action(origin, action));
  }

  /** Lets game time pass, firing what falls due. It stands still while the computer is to move. */
  public void advance(long millis) {
    if (millis > 0) {
      take(Step.waiting(millis));
    }
  }

  /**
   * Takes one step. One that does not apply now, such as a move after the end, is ignored.
   *
   * @throws BadInput if it is unknown or the session cannot use it; nothing has then changed
   */
  public void take(Step step) {
    takeAfter(0, step);
  }

  /** Lets time pass and then takes a step, as {@link #take(Step)} does, in one request. */
  public void takeAfter(long millis, Step step) {
    String refusal =
        takeAll(millis > 0 ? List.of(Step.waiting(millis), step) : List.of(step)).refusal();
    if (refusal != null) {
      throw new BadInput(refusal);
    }
  }

  /** Takes steps in one request, up to the first that is refused or ignored. */
  public Applied takeAll(List<Step> steps) {
    Journal journal = launch.journal();
    journal.begin(steps);
    drawn = List.of();
    Applied applied;
    try {
      Request.Apply request = new Request.Apply(id, steps, watched);
      applied =
          request.draws()
              ? launch.activity().worker().applyLive(request, disk, launch)
              : call(request);
    } catch (ActivityFailure e) {
      journal.commitPending();
      throw e.during(launch);
    } catch (RuntimeException | Error e) {
      journal.commitPending();
      throw e;
    }
    if (launch.activity().rights() != Playable.Rights.FULL) {
      checkDeclared(steps.subList(0, applied.taken()));
    }
    if (applied.status().seats().size() != status.seats().size()) {
      throw misbehaved("changed its number of seats");
    }
    journal.commit(applied.taken(), applied.fileEvents());
    status = applied.status();
    drawn = applied.scenes();
    collectNews(applied);
    boolean endsOnMove = false;
    for (int i = 0; i < applied.taken(); i++) {
      endsOnMove = !steps.get(i).isWait();
      moves += endsOnMove ? 1 : 0;
      usedHints |= steps.get(i).origin() == ActionOrigin.HINT;
    }
    if (endsOnMove && checkpoints != null && checkpoints.isDue(moves)) {
      addCheckpoint(checkpoints);
    }
    return applied;
  }

  /** A worker that took any text for an action could write its own lines into a saved game. */
  private void checkDeclared(List<Step> taken) {
    for (Step step : taken) {
      String name = Action.of(step.action()).name();
      boolean declared = step.kind() != Step.Kind.ACTION || name.equals("enter");
      for (Control control : launch.info().controls()) {
        declared = declared || Action.of(control.action()).is(name);
      }
      if (!declared) {
        throw misbehaved("took an action that it does not declare");
      }
    }
  }

  /** Drops the pending steps, whose answer no honest worker would give. */
  private ActivityFailure misbehaved(String how) {
    launch.journal().commit(0, 0);
    return new ActivityFailure(ActivityFailure.Kind.CRASH, how).during(launch);
  }

  private void addCheckpoint(Checkpoints kept) {
    try {
      kept.add(moves, facts());
    } catch (ActivityFailure e) {
      // Nobody asked for these facts, so a report that throws here must not end the run.
      if (e.kind() != ActivityFailure.Kind.CRASH) {
        throw e;
      }
    }
  }

  /** Starts to keep {@link Checkpoints}, for a recording that a person has asked for. */
  public void keepCheckpoints() {
    checkpoints = new Checkpoints();
  }

  public Optional<Checkpoints> checkpoints() {
    return Optional.ofNullable(checkpoints);
  }

  /** Returns whether it has taken any step but a wait. */
  public boolean hasMoves() {
    return moves > 0;
  }

  public boolean usedHints() {
    return usedHints;
  }

  /** Notes that some seats wait to see each step, so the worker is to send their scenes with it. */
  public void goLive(List<Integer> seats) {
    watched = List.copyOf(seats);
    drawn = List.of();
  }

  @Override
  public String title() {
    return launch.info().title();
  }

  @Override
  public Scene scene() {
    return scene(Seated.EVERY_SEAT);
  }

  /** Returns what a seat or an onlooker sees. */
  public Scene scene(int seat) {
    int index = drawn.isEmpty() ? -1 : watched.indexOf(seat);
    return index >= 0 ? drawn.get(index) : call(new Request.Draw(id, seat));
  }

  /** Returns the host's facts and then the activity's. */
  @Override
  public FactSheet facts() {
    return call(new Request.Report(id, message));
  }

  /** Draws the run, and returns all that a player sees of it. */
  public View view() {
    return view(scene());
  }

  /**
   * Draws the run for a seat or an onlooker, who is not shown the seed.
   *
   * @throws BadInput if there is no such seat
   */
  public View view(int seat) {
    return seat == Seated.EVERY_SEAT
        ? view()
        : new View(title(), scene(seat), status.seenBy(seat), message().orElse(""), "");
  }

  /** Returns what every seat sees, around a scene that is known to be up to date. */
  public View view(Scene scene) {
    String corner = status.flags().contains(Status.Flag.USED_CHANCE) ? "Seed " + launch.seed() : "";
    return new View(title(), scene, status, message().orElse(""), corner);
  }

  /** Thinks about the present position, as {@link Request.Think} says. */
  public Thought think(long millis, boolean untilDone) {
    try {
      return launch
          .activity()
          .worker()
          .think(new Request.Think(id, millis, untilDone), disk, launch);
    } catch (ActivityFailure e) {
      throw e.during(launch).outsideTheLog();
    }
  }

  public void stopThinking() {
    call(new Request.StopThinking(id));
  }

  /** Announces a sentence. */
  public void tell(String sentence) {
    message = sentence;
    news.announce(sentence);
  }

  /** Returns the last announcement since {@link #clearMessage}. */
  public Optional<String> message() {
    return Optional.ofNullable(message);
  }

  public void clearMessage() {
    message = null;
  }

  public News news() {
    return news;
  }

  /** Has a listener given every later answer to steps, and returns the cues of the start. */
  public List<Cue> listen(Consumer<Applied> listener) {
    this.listener = listener;
    return openingCues;
  }

  /** Lets the worker forget the session. The journal stays readable. */
  @Override
  public void close() {
    try {
      if (!closed) {
        closed = true;
        call(new Request.Stop(id));
      }
    } catch (ActivityFailure e) {
      // A worker that has failed has no session left to forget.
    }
  }

  private <T> T call(Request<T> request) {
    try {
      return launch.activity().worker().call(request, disk);
    } catch (ActivityFailure e) {
      throw e.during(launch);
    }
  }

  private void collectNews(Applied applied) {
    memory = Objects.requireNonNullElse(applied.memory(), memory);
    for (String sentence : applied.announcements()) {
      tell(sentence);
    }
    news.collect(applied);
    if (listener != null) {
      listener.accept(applied);
    }
  }
}
