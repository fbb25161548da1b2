package cabinet.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Activity;
import cabinet.api.Dice;
import cabinet.api.render.Format;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Theme;
import cabinet.console.ConsoleRenderer;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Request;
import cabinet.engine.run.Worker;
import cabinet.engine.session.DirectWorker;
import cabinet.match.GameRequest;
import cabinet.match.profile.Profile;
import cabinet.match.profile.Settings;
import cabinet.sokoban.Sokoban;
import cabinet.tetris.Tetris;
import cabinet.ui.menu.MainMenu;
import cabinet.ui.play.GameLauncher;
import cabinet.ui.play.IfSaved;
import cabinet.ui.play.Permissions;
import cabinet.ui.seat.DisplayInfo;
import cabinet.ui.seat.Library;
import cabinet.ui.seat.Screen;
import cabinet.ui.seat.Seat;
import cabinet.ui.seat.SeatLoop;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A seat in memory, on a clock that only the test moves, whose screen is read as lines of text. */
public final class TestSeat implements Clock, DisplayInfo, Library, Permissions {
  /** Work that has been sent to the background, and waits for the test to run it. */
  public final List<Runnable> background = new ArrayList<>();

  public boolean slowToOpen;
  public Permissions.Question undecided;
  public final HeardSounds speaker = new HeardSounds();
  public final MemoryStorage storage;
  public final MemoryFiles files = new MemoryFiles();
  public final List<String> warnings = new ArrayList<>();
  public final List<String> announced = new ArrayList<>();
  public final List<Activity> installed = new ArrayList<>(List.of(new Tetris(), new Sokoban()));
  public final Seat seat;
  public final GameLauncher launcher;
  public final SeatLoop loop;
  public boolean live = true;
  private long now;
  private Frame frame;

  public TestSeat() {
    this(new MemoryStorage());
  }

  /** Takes the storage of an earlier seat, as a later start of Cabinet would find it. */
  public TestSeat(MemoryStorage storage) {
    this.storage = storage;
    Profile profile =
        new Profile("sample", storage, new Settings(storage, warnings::add), files, warnings::add);
    seat = new Seat(profile, this, this, speaker, Theme.DARK);
    launcher = new GameLauncher(seat, new Dice(1), this);
    loop = new SeatLoop(seat, failure -> "It " + failure.getMessage());
  }

  /** Returns an activity whose exceptions become failures, as under a supervised worker. */
  public static Playable playable(Activity activity) {
    Worker direct = DirectWorker.playable(activity).worker();
    return Playable.of(
        new Worker() {
          @Override
          public <T> T call(Request<T> request, Disk disk) {
            try {
              return direct.call(request, disk);
            } catch (IllegalStateException e) {
              throw ActivityFailure.of(e);
            }
          }
        });
  }

  public GameRequest request(Playable activity, Map<String, String> options) {
    return new GameRequest(activity, options, OptionalLong.empty(), null, files, false);
  }

  public TestSeat play(Activity activity, Map<String, String> options) {
    return open(launcher.screen(request(playable(activity), options), IfSaved.OFFER));
  }

  public TestSeat menu() {
    return open(new MainMenu(seat, this, launcher, activity -> request(activity, Map.of())));
  }

  public TestSeat open(Screen screen) {
    seat.push(screen);
    return draw();
  }

  public TestSeat draw() {
    loop.nextFrame()
        .ifPresent(
            next -> {
              frame = next;
              announced.addAll(next.announcements());
            });
    return this;
  }

  public TestSeat send(Input input) {
    loop.step(input);
    return draw();
  }

  /** Presses keys, named with spaces between them, in a terminal that reports no releases. */
  public TestSeat press(String keys) {
    for (String key : keys.split(" ", -1)) {
      send(new Input.KeyDown(key, key.length() == 1 ? key : "", false));
    }
    return this;
  }

  public TestSeat type(String... lines) {
    Stream.of(lines).forEach(line -> send(new Input.Line(line)));
    return this;
  }

  /** Clicks the menu row, banner button or hint that has a label. */
  public TestSeat click(String label) {
    Map<String, String> actions = new HashMap<>();
    frame.hints().forEach(hint -> actions.put(hint.label(), hint.action()));
    frame.bannerButtons().forEach(button -> actions.put(button.label(), button.action()));
    frame
        .menu()
        .ifPresent(menu -> menu.rows().forEach(row -> actions.put(row.label(), row.action())));
    assertThat(actions).as(screen()).containsKey(label);
    return send(new Input.Pointer(Input.Gesture.PRESS, null, actions.get(label)));
  }

  /** Lets time pass, waking the seat at each of its deadlines as the real loop does. */
  public TestSeat pass(long millis) {
    long until = now + millis;
    while (!seat.isEmpty() && seat.nextWake() <= until) {
      now = Math.max(now, seat.nextWake());
      send(null);
    }
    now = until;
    return this;
  }

  /** Lets time pass with the process stopped, as when the computer sleeps. */
  public TestSeat stall(long millis) {
    now += millis;
    return send(null);
  }

  /** Moves the clock on while no screen is open. */
  public void skip(long millis) {
    now += millis;
  }

  public Frame frame() {
    return frame;
  }

  public String screen() {
    return new String(
        new ConsoleRenderer().capture(frame, Format.TEXT, 80, 24).orElseThrow(), UTF_8);
  }

  /** Returns the steps of each saved game of an activity that is still on offer. */
  public List<String> saved(String id) {
    return storage.list("saves/" + id).stream()
        .filter(name -> name.endsWith(".replay"))
        .map(name -> storage.files.get("saves/" + id + "/" + name).replaceAll("(?m)^[#@].*\n", ""))
        .toList();
  }

  @Override
  public long now() {
    return now;
  }

  @Override
  public long epochMillis() {
    return 1_800_000_000_000L + now;
  }

  @Override
  public int zoneOffsetMillis(long epochMillis) {
    return 0;
  }

  @Override
  public boolean isLive() {
    return live;
  }

  @Override
  public boolean isInteractive() {
    return true;
  }

  @Override
  public List<String> rendererChoices() {
    return List.of("auto", "console");
  }

  @Override
  public List<Entry> activities() {
    return installed.stream()
        .map(Activity::info)
        .map(info -> new Entry(info.id(), info.title(), info.summary(), slowToOpen))
        .toList();
  }

  @Override
  public <T> void inBackground(Supplier<T> work, Consumer<T> then) {
    background.add(() -> then.accept(work.get()));
  }

  @Override
  public Optional<Question> question(Playable activity) {
    return Optional.ofNullable(undecided);
  }

  @Override
  public Playable forPlay(Playable activity, boolean interactive) {
    return activity;
  }

  @Override
  public List<Broken> broken() {
    return List.of(new Broken("half.jar", "is not a whole jar"));
  }

  @Override
  public Playable open(String id) {
    return playable(
        installed.stream().filter(each -> each.info().id().equals(id)).findFirst().orElseThrow());
  }
}
