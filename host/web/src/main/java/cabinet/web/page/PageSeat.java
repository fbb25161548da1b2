package cabinet.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.engine.remote.TouchButtons;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Playable;
import cabinet.match.GameRequest;
import cabinet.match.Match;
import cabinet.match.profile.Profile;
import cabinet.match.profile.Settings;
import cabinet.match.profile.Storage;
import cabinet.match.profile.Warnings;
import cabinet.ui.lists.Dialog;
import cabinet.ui.lists.Scenes;
import cabinet.ui.menu.MainMenu;
import cabinet.ui.play.GameLauncher;
import cabinet.ui.play.IfSaved;
import cabinet.ui.play.PlayScreen;
import cabinet.ui.seat.DisplayInfo;
import cabinet.ui.seat.Screen;
import cabinet.ui.seat.Seat;
import cabinet.ui.seat.SeatLoop;
import cabinet.web.BrowserClock;
import cabinet.web.display.Dom;
import cabinet.web.display.PageDisplay;
import cabinet.web.display.WebSound;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;

/** The page's one seat, and the loop that runs it on the browser's events and timers. */
final class PageSeat implements PageDisplay.Owner, DisplayInfo, Warnings {
  private final Clock clock = new BrowserClock();
  private final Address address = new Address(Location.current().getHash());
  private final List<String> warnings = new ArrayList<>();
  private final PageLibrary library;
  private final Seat seat;
  private final SeatLoop loop;
  private final GameLauncher launcher;
  private final MainMenu menu;
  private final FileChooser chooser;
  private final PageDisplay display;
  private int timer;
  private boolean changed = true;

  PageSeat(List<Activity> activities) {
    library = new PageLibrary(activities);
    Storage storage = new BrowserStorage(Location.current().getPathName(), clock, this);
    BrowserFiles files = new BrowserFiles(storage);
    Settings settings = new Settings(storage, this);
    Profile profile = new Profile("Player", storage, settings, files, this);
    seat = new Seat(profile, clock, this, new WebSound(), settings.theme());
    loop = new SeatLoop(seat, PageSeat::report);
    launcher = new GameLauncher(seat, new Dice((long) (Math.random() * 0x1p53)), library);
    menu = new MainMenu(seat, library, launcher, this::request);
    chooser = new FileChooser(files, this, names -> run(() -> open(names.get(0))));
    display = new PageDisplay(this);
  }

  private static String report(ActivityFailure failure) {
    Launch launch = failure.launch();
    return (launch == null ? "It" : launch.info().title()) + " " + failure.getMessage();
  }

  private GameRequest request(Playable activity) {
    return address.request(activity, library.all().size() == 1, seat.profile().files(), clock);
  }

  /** Shows the only activity, or else the menu, which stays under every game. */
  void start() {
    seat.push(menu);
    if (library.all().size() == 1) {
      IfSaved ifSaved = address.isEmpty() ? IfSaved.OFFER : IfSaved.IGNORE;
      run(
          () ->
              show(
                  "It cannot start",
                  () -> launcher.screen(request(library.all().get(0)), ifSaved)));
    }
    // Leaving saves the game. If the person comes back to the same page, the menu is there.
    Window.current().addEventListener("pagehide", event -> take(Input.Notice.CLOSED));
    Window.current().addEventListener("hashchange", event -> Location.current().reload());
    display.paint();
  }

  private void open(String name) {
    show("It cannot be opened", () -> new FileOpener(seat, launcher, library.all()).screen(name));
  }

  /** Puts a game in place of whatever stands over the menu, or says why there is none. */
  private void show(String refusal, Supplier<Screen> game) {
    try {
      Screen screen = game.get();
      seat.returnTo(menu);
      seat.push(screen);
    } catch (BadInput e) {
      seat.push(Dialog.news(seat, Scenes::blank, refusal, "" + e.getMessage()));
    }
  }

  Optional<Match> match() {
    return seat.find(PlayScreen.class).map(PlayScreen::match);
  }

  /** Returns the recording of the game on show, or null if there is none. */
  @Nullable String recording() {
    Match match = match().orElse(null);
    if (match == null) {
      return null;
    }
    StringBuilder text = new StringBuilder();
    try {
      match.record(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  @Override
  public void take(Input input) {
    loop.step(input);
    afterWork();
  }

  private void run(Runnable work) {
    loop.run(work);
    afterWork();
  }

  private void afterWork() {
    if (seat.isEmpty()) {
      seat.push(menu);
    }
    changed = true;
    display.invalidate();
    setTimer();
  }

  private void setTimer() {
    Window.clearTimeout(timer);
    long next = seat.nextWake();
    if (next != Clock.NEVER) {
      timer =
          Window.setTimeout(
              () -> run(() -> loop.step(null)), (double) Math.max(0, next - clock.now()));
    }
  }

  /** A timer may be late, so whatever has fallen due is done before each refresh too. */
  @Override
  public @Nullable Frame nextFrame() {
    if (seat.nextWake() <= clock.now()) {
      loop.step(null);
      changed = true;
    }
    if (!changed) {
      return null;
    }
    changed = false;
    warnings.forEach(seat::notice);
    warnings.clear();
    Frame frame = loop.nextFrame().orElse(null);
    setTimer();
    return frame;
  }

  @Override
  public Map<String, String> buttons() {
    return TouchButtons.of(seat.find(PlayScreen.class).map(PlayScreen::keysInUse).orElse(null));
  }

  @Override
  public void warn(String message) {
    warnings.add(message.substring(0, 1).toUpperCase(Locale.ROOT) + message.substring(1));
    Window.setTimeout(this::afterWork, 0);
  }

  @Override
  public List<Extra> extras(boolean inGame) {
    List<Playable> concerned =
        inGame
            ? match().map(it -> List.of(it.launch().activity())).orElse(List.of())
            : library.all();
    List<Extra> extras = new ArrayList<>();
    if (concerned.stream().anyMatch(activity -> !FileOpener.fileOptions(activity).isEmpty())) {
      extras.add(new Extra("Open a file", chooser::ask));
    }
    if (inGame && !concerned.isEmpty()) {
      String id = concerned.get(0).id();
      extras.add(
          new Extra("Download a picture", () -> Window.setTimeout(() -> downloadPicture(id), 0)));
      extras.add(
          new Extra(
              "Download the recording",
              () ->
                  Dom.download(
                      Objects.requireNonNull(recording()).getBytes(UTF_8), id + ".replay")));
    }
    return extras;
  }

  /** The picture is of the game, so it is painted for a moment without the menu over it. */
  private void downloadPicture(String id) {
    seat.find(PlayScreen.class)
        .ifPresent(
            play -> display.downloadPicture(play.frame().theme(seat.theme()).build(), id + ".png"));
    afterWork();
  }

  @Override
  public boolean isTouch() {
    return display.isTouch();
  }

  @Override
  public boolean canQuit() {
    return false;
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

  /** There is no other thread, so the work only waits its turn. */
  @Override
  public <T> void inBackground(Supplier<T> work, Consumer<T> then) {
    Window.setTimeout(() -> run(() -> then.accept(work.get())), 0);
  }
}
