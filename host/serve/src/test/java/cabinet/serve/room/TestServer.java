package cabinet.serve.room;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Activity;
import cabinet.api.render.Format;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Menu;
import cabinet.console.ConsoleRenderer;
import cabinet.dots.DotsAndBoxes;
import cabinet.engine.input.KeyMap;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Playable;
import cabinet.rpssl.Rpssl;
import cabinet.serve.games.ServedLibrary;
import cabinet.serve.store.ServerStore;
import cabinet.system.worker.Limits;
import cabinet.system.worker.LocalWorker;
import cabinet.tetris.Tetris;
import cabinet.ui.seat.Library;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Rooms on a real folder, with a clock that only the test moves, and all work on its thread. */
final class TestServer implements Clock, Library, AutoCloseable {
  final List<Activity> installed =
      new ArrayList<>(List.of(new DotsAndBoxes(), new Rpssl(), new Tetris()));
  final List<Throwable> failures = new ArrayList<>();
  final ServerStore store;
  final Rooms rooms;
  private final Queue<Runnable> work = new ArrayDeque<>();
  private final PriorityQueue<Timer> timers = new PriorityQueue<>(Comparator.comparing(Timer::at));
  private long now;

  /** Whether a room gets ahead of whoever gives it work, as another thread may. */
  boolean runsAtOnce;

  private record Timer(long at, FutureTask<?> task) {}

  TestServer(Path folder) throws IOException {
    store = new ServerStore(folder, message -> failures.add(new AssertionError(message)));
    Links links = new Links(URI.create("http://127.0.0.1:1/"), 2);
    ServedLibrary library = new ServedLibrary(this, this, message -> {});
    rooms =
        new Rooms(
            new Services(
                store, library, () -> links, this, this::execute, this::after, failures::add));
  }

  private void execute(Runnable task) {
    work.add(task);
    if (runsAtOnce) {
      settle();
    }
  }

  private Future<?> after(long millis, Runnable then) {
    FutureTask<?> task = new FutureTask<>(then, true);
    timers.add(new Timer(now + millis, task));
    return task;
  }

  /** Connects somebody, who is known by a word. */
  Person connect(String code, String identity) {
    return connect(code, identity, null);
  }

  Person connect(String code, String identity, Choice choice) {
    Person person = new Person();
    person.visit = rooms.enter(store.pass(code).orElseThrow(), identity, person, choice);
    return person.send(new Input.Columns(4));
  }

  /** Connects somebody straight to a game, with options as names and values in turn. */
  Person play(String identity, String id, String... options) {
    Map<String, String> given = new HashMap<>();
    for (int i = 0; i < options.length; i += 2) {
      given.put(options[i], options[i + 1]);
    }
    return connect(
        store.code(), identity, new Choice(id, given, OptionalLong.empty(), false, false, false));
  }

  void settle() {
    for (Runnable next = work.poll(); next != null; next = work.poll()) {
      next.run();
    }
  }

  void pass(long millis) {
    long until = now + millis;
    while (!timers.isEmpty() && timers.element().at() <= until) {
      now = Math.max(now, timers.element().at());
      timers.remove().task().run();
      settle();
    }
    now = until;
  }

  @Override
  public void close() {
    CountDownLatch stopped = rooms.stop();
    settle();
    assertThat(stopped.getCount()).isZero();
    assertThat(failures).isEmpty();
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
  public List<Entry> activities() {
    return installed.stream()
        .map(Activity::info)
        .map(info -> new Entry(info.id(), info.title(), info.summary(), false))
        .toList();
  }

  @Override
  public List<Broken> broken() {
    return List.of(new Broken("half.jar", "is not a whole jar"));
  }

  @Override
  public Playable open(String id) {
    Activity activity =
        installed.stream().filter(it -> it.info().id().equals(id)).findFirst().orElseThrow();
    return Playable.of(new LocalWorker(() -> activity, Limits.USUAL));
  }

  /** A browser, whose frames are read as a terminal draws them. */
  final class Person implements Client {
    Visit visit;
    Frame frame;
    int frames;
    boolean ready = true;
    String goodbye;

    Person send(Input input) {
      visit.take(input);
      settle();
      return this;
    }

    Person press(String keys) {
      for (String key : keys.split(" ", -1)) {
        send(new Input.KeyDown(key, key.length() == 1 ? key : "", true)).send(new Input.KeyUp(key));
      }
      return this;
    }

    Person answer(String text) {
      return send(new Input.Paste(text)).press("enter");
    }

    Person act(String action) {
      return send(new Input.Pointer(Input.Gesture.PRESS, null, action));
    }

    Person choose(String label) {
      assertThat(labels()).as(screen()).contains(label);
      return act(frame.menu().orElseThrow().rows().get(labels().indexOf(label)).action());
    }

    List<String> labels() {
      return frame.menu().stream().flatMap(it -> it.rows().stream()).map(Menu.Row::label).toList();
    }

    /** Returns the code in the link under a heading of the open dialog. */
    String codeUnder(String heading) {
      assertThat(labels()).as(screen()).contains(heading);
      return labels().get(labels().indexOf(heading) + 1).replaceFirst(".*/", "");
    }

    void disconnect() {
      visit.end();
      settle();
    }

    String screen() {
      return new String(
          new ConsoleRenderer().capture(frame, Format.TEXT, 100, 30).orElseThrow(), UTF_8);
    }

    @Override
    public boolean isTerminal() {
      return false;
    }

    @Override
    public boolean isReady() {
      return ready;
    }

    @Override
    public void show(Frame shown, KeyMap keys) {
      frame = shown;
      frames++;
    }

    @Override
    public void goodbye(String reason, boolean isRefusal) {
      goodbye = reason;
    }
  }
}
