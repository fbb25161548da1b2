package cabinet.serve.room;

import cabinet.api.media.Sound;
import cabinet.api.render.Input;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.engine.input.KeyMap;
import cabinet.engine.run.Clock;
import cabinet.match.profile.Profile;
import cabinet.match.profile.Settings;
import cabinet.match.profile.Storage;
import cabinet.match.profile.UserFiles;
import cabinet.match.profile.Warnings;
import cabinet.serve.shared.Invitations;
import cabinet.serve.store.Visitor;
import cabinet.serve.store.VisitorFiles;
import cabinet.ui.lists.Scenes;
import cabinet.ui.lists.TextPrompt;
import cabinet.ui.seat.DisplayInfo;
import cabinet.ui.seat.Seat;
import cabinet.ui.seat.SeatLoop;
import cabinet.ui.seat.SoundOutput;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Seat} in a room, and the connection that it is shown on, if there is one now. Only the
 * room's loop uses it.
 */
final class Station implements DisplayInfo, SoundOutput, Warnings, Invitations {
  private final Room room;
  private final Services services;
  private final Visitor visitor;
  private final Seat seat;
  private final SeatLoop loop;
  private final List<String> warnings = new ArrayList<>();
  private @Nullable Visit visit;
  private Sound looping = Sound.SILENCE;
  private boolean changed;

  Station(Room room, Services services, Visitor visitor) {
    this.room = room;
    this.services = services;
    this.visitor = visitor;
    Storage storage = visitor.storage();
    UserFiles files =
        new VisitorFiles(
            storage, this, (name, content) -> toClient(it -> it.download(name, content)));
    Profile profile =
        new Profile(visitor.name(), storage, new Settings(storage, this), files, this);
    profile.shareRecords(services.store().records());
    seat = new Seat(profile, services.clock(), this, this, profile.settings().theme());
    loop = new SeatLoop(seat, services::report);
  }

  Seat seat() {
    return seat;
  }

  Visitor visitor() {
    return visitor;
  }

  @Nullable Visit visit() {
    return visit;
  }

  /** Shows the seat on a connection, which knows nothing of it yet. */
  void connect(Visit arrived) {
    visit = arrived;
    arrived.client().loop(looping);
    seat.profile().rename(visitor.name());
    seat.columns(arrived.columns());
    redraw();
  }

  /** Stops showing the seat, which pauses a game of the person's own. */
  void disconnect() {
    toClient(client -> client.loop(Sound.SILENCE));
    visit = null;
    take(Input.Notice.AWAY);
  }

  void take(Input input) {
    loop.step(input);
    stepped();
  }

  /** One of the dropped events may have been a key coming up. */
  void inputWasDropped() {
    take(Input.Notice.AWAY);
    seat.notice("That was too much input at once, so some was dropped.");
  }

  void run(Runnable work) {
    loop.run(work);
    stepped();
  }

  /**
   * A failure that no screen outlives stops the room at once. Otherwise another seat's move could
   * follow the step that failed, and have it saved.
   */
  private void stepped() {
    changed = true;
    if (seat.verdict().isPresent()) {
      throw seat.verdict().get();
    }
  }

  void redraw() {
    changed = true;
  }

  /** Does what has fallen due. */
  void wake() {
    if (nextWake() <= services.clock().now()) {
      loop.step(null);
      stepped();
      // Only a frame ends a notice, so one is made even if there is nobody to show it to.
      if (nextWake() <= services.clock().now() && !canShow()) {
        loop.nextFrame();
      }
    }
  }

  long nextWake() {
    return seat.isEmpty() ? Clock.NEVER : seat.nextWake();
  }

  private boolean canShow() {
    return visit != null && visit.client().isReady();
  }

  /** Sends a frame, if there is news and the client can take it. */
  void show(Supplier<@Nullable KeyMap> keys) {
    if (changed && canShow()) {
      changed = false;
      warnings.forEach(seat::notice);
      warnings.clear();
      loop.nextFrame().ifPresent(frame -> toClient(client -> client.show(frame, keys.get())));
    }
  }

  private void toClient(Consumer<Client> message) {
    if (visit != null) {
      message.accept(visit.client());
    }
  }

  /** Returns the menus' row that changes the person's name. */
  Extra naming(Runnable afterwards) {
    Consumer<String> rename =
        name -> {
          visitor.rename(name);
          seat.profile().rename(visitor.name());
          afterwards.run();
        };
    Consumer<Canvas> behind =
        canvas -> {
          Scenes.copyStage(Scenes.emblem(), canvas);
          canvas.note(seat.profile().name(), "Others see it in games and records.", Colour.TEXT);
        };
    return new Extra(
        "Name", () -> seat.push(new TextPrompt(seat, "Cabinet", "Your name", behind, rename)));
  }

  @Override
  public void warn(String message) {
    warnings.add(message.substring(0, 1).toUpperCase(Locale.ROOT) + message.substring(1));
    changed = true;
  }

  @Override
  public void play(Sound sound) {
    toClient(client -> client.play(sound));
  }

  @Override
  public void loop(Sound sound) {
    looping = sound;
    toClient(client -> client.loop(sound));
  }

  @Override
  public String link(String code) {
    return services.links().get().link(code);
  }

  @Override
  public String sshLine(String code) {
    return services.links().get().sshLine(code);
  }

  @Override
  public void copy(String text) {
    if (canQuit()) {
      seat.notice("To copy it, hold Shift and select it with the mouse.");
    } else {
      toClient(client -> client.copy(text));
    }
  }

  @Override
  public List<Extra> extras(boolean inGame) {
    return room.extras(this, inGame);
  }

  @Override
  public boolean isTouch() {
    return visit != null && visit.isTouch();
  }

  @Override
  public boolean canQuit() {
    return visit != null && visit.client().isTerminal();
  }

  @Override
  public boolean isLive() {
    return true;
  }

  @Override
  public boolean isInteractive() {
    return true;
  }

  @Override
  public List<String> rendererChoices() {
    return List.of();
  }

  @Override
  public <T> void inBackground(Supplier<T> work, Consumer<T> then) {
    services
        .workers()
        .execute(
            () -> {
              T result = work.get();
              room.post(() -> run(() -> then.accept(result)));
            });
  }
}
