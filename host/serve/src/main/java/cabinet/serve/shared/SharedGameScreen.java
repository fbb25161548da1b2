package cabinet.serve.shared;

import cabinet.api.media.Sound;
import cabinet.api.render.Frame;
import cabinet.api.render.Hint;
import cabinet.api.render.Input;
import cabinet.engine.input.Actions;
import cabinet.engine.input.Controller;
import cabinet.engine.input.HostCommand;
import cabinet.engine.input.KeyMap;
import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Step;
import cabinet.engine.run.View;
import cabinet.match.Match;
import cabinet.match.Standing;
import cabinet.match.Update;
import cabinet.match.profile.Settings;
import cabinet.ui.lists.Dialog;
import cabinet.ui.play.GameOverBar;
import cabinet.ui.play.Help;
import cabinet.ui.seat.Screen;
import cabinet.ui.seat.Seat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One seat's view of a shared game, or an onlooker's. It neither runs nor pauses the clock. */
public final class SharedGameScreen implements Screen, Actions, SharedGame.Member {
  private static final Set<String> ONLOOKERS_HINTS =
      Set.of(HostCommand.MENU.token(), HostCommand.HELP.token(), HostCommand.QUIT.token());

  private final Seat person;
  private final SharedGame game;
  private final int seat;
  private final Invitations invitations;
  private final Runnable redraw;
  private final Presence presence;
  private @Nullable Controller controller;
  private @Nullable GameOverBar gameOver;
  private @Nullable String hovered;
  private Standing standing = Standing.NONE;
  private Optional<Sound> loop = Optional.empty();
  private boolean joined;

  /** Takes what to call when its frame has changed without any input of the person's. */
  public SharedGameScreen(
      Seat person, SharedGame game, int seat, Invitations invitations, Runnable redraw) {
    this.redraw = redraw;
    this.person = person;
    this.game = game;
    this.seat = seat;
    this.invitations = invitations;
    presence = new Presence(game, seat);
  }

  @Override
  public int seat() {
    return seat;
  }

  private boolean isOnlooker() {
    return seat == Match.ONLOOKER;
  }

  /** The controller is made from the match's first update, which comes on joining it. */
  private Controller controller() {
    return Objects.requireNonNull(controller);
  }

  public KeyMap keysInUse() {
    return controller().keys();
  }

  private KeyMap keys() {
    Launch launch = game.match().launch();
    return isOnlooker()
        ? new KeyMap(List.of(), Map.of(), false)
        : new KeyMap(launch.controls(), person.profile().settings().keys(launch.info()), false);
  }

  @Override
  public void activated() {
    if (!joined) {
      joined = true;
      game.join(this, person.profile().name());
    }
    useSettings();
  }

  private void useSettings() {
    Settings settings = person.profile().settings();
    controller().rebind(keys());
    controller().repeater().repeatAfter(settings.repeatDelay(), settings.repeatRate());
    controller().repeater().use(person.keyboard());
  }

  @Override
  public void matchChanged() {
    controller = null;
  }

  @Override
  public void presenceChanged() {
    redraw.run();
  }

  @Override
  public void updated(Update update) {
    redraw.run();
    if (controller == null) {
      controller = new Controller(update.view(), keys(), this);
      useSettings();
    } else {
      controller.see(update.view());
    }
    person.news(update.announcements(), update.effects());
    person.play(update.sounds());
    loop = update.loop();
    standing = update.standing();
    if (!update.view().status().isOver() || isOnlooker()) {
      gameOver = null;
    } else if (gameOver == null) {
      gameOver = new GameOverBar(person.clock(), false, false);
    }
  }

  @Override
  public Frame.Builder frame() {
    View view = controller().view();
    Frame.Builder frame = standing.addTo(controller().frame()).corner(presence.who());
    frame.hints(frame.build().hints().stream().filter(this::applies).map(this::worded).toList());
    if (gameOver != null) {
      gameOver.addTo(frame, view, hovered);
    }
    String message = presence.message(view.message(), controller().hostKeys());
    return message.isEmpty() ? frame : frame.message(message);
  }

  private boolean applies(Hint hint) {
    return isOnlooker()
        ? ONLOOKERS_HINTS.contains(hint.action())
        : !hint.action().equals(HostCommand.HINT.token());
  }

  /** Nobody can pause a shared game. */
  private Hint worded(Hint hint) {
    return hint.action().equals(HostCommand.MENU.token())
        ? new Hint("Esc", "Menu", hint.action())
        : hint;
  }

  @Override
  public Optional<Sound> loop() {
    return loop;
  }

  @Override
  public void key(Input.KeyDown key, boolean repeat) {
    GameOverBar bar = gameOver;
    if (bar != null && controller().keys().takes(key.key()) && bar.wasMeantForGame(key.key())) {
      return;
    }
    if (!controller().key(key, repeat, person.clock().now()) && bar != null && !repeat) {
      bar.key(key.key()).ifPresent(this::command);
    }
    person.keyboard().handled(person.clock().now());
  }

  @Override
  public boolean takes(String key) {
    return controller().takes(key);
  }

  /** A shared game is always live, so no line comes. */
  @Override
  public void line(String text) {}

  @Override
  public void on(Input input) {
    if (input instanceof Input.KeyUp up) {
      controller().keyUp(up.key());
    } else if (input instanceof Input.Paste paste) {
      controller().paste(paste.text());
    } else if (input instanceof Input.Pointer pointer) {
      hovered = pointer.action();
      controller().pointer(pointer);
      // The game's ticks are not this screen's to see, so it cannot wait for the next.
      controller().followPointer();
    } else if (input == Input.Notice.AWAY) {
      controller().letGo();
    }
  }

  @Override
  public void act(ActionOrigin origin, String action) {
    if (!isOnlooker()) {
      game.act(seat, Step.action(origin, action));
    }
  }

  @Override
  public void command(HostCommand command) {
    switch (command) {
      case UNDO -> propose(Proposal.UNDO);
      case REDO -> propose(Proposal.REDO);
      case RESTART -> propose(Proposal.PLAY_AGAIN);
      case MENU -> person.push(new SharedGameMenu(person, this, game));
      case HELP ->
          person.push(Help.dialog(person, this::frame, game.match().launch(), controller()));
      case QUIT -> person.remove(this);
      default -> {}
    }
  }

  private void propose(Proposal proposal) {
    if (!isOnlooker()) {
      game.propose(seat, proposal);
    }
  }

  /** Shows the codes that this person may pass on. Only the first seat has those of the others. */
  public Screen showInvitations() {
    String text = "Copy one line, and send it. It admits to this game alone.";
    Dialog dialog = new Dialog(person, this::frame, "Invite", text);
    game.seats()
        .filter(other -> seat == 1 && !game.isHere(other))
        .forEach(
            other ->
                invitations.addTo(dialog, "To play as player " + other, game.stored().code(other)));
    invitations.addTo(dialog, "To watch", game.stored().code(Match.ONLOOKER));
    person.push(dialog);
    return dialog;
  }

  /** Returns whether every seat is taken. */
  public boolean isFull() {
    return game.seats().allMatch(game::isHere);
  }

  @Override
  public long nextWake() {
    return controller().repeater().nextWake();
  }

  @Override
  public void wake() {
    controller().repeater().wake(person.clock().now());
  }

  @Override
  public void covered() {
    controller().letGo();
  }

  @Override
  public void close() {
    controller().letGo();
    game.leave(this);
  }
}
