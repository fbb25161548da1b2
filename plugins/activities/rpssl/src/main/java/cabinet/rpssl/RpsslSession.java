package cabinet.rpssl;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.Context;
import cabinet.api.Facts;
import cabinet.api.Outcome;
import cabinet.api.media.Sound;
import cabinet.api.scene.Canvas;
import cabinet.api.seats.Seated;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One round: it gathers the plays in secret, and then judges them. */
final class RpsslSession implements Seated {
  private static final int SUSPENSE_MILLIS = 700;
  private static final Sound TURN = Sound.slide(300, 620, 90).fading().volume(0.7);

  private final Context context;
  private final Sides sides;
  private final List<Play> first = new ArrayList<>();
  private final List<Play> second = new ArrayList<>();
  private @Nullable Round round;

  RpsslSession(Context context) {
    this.context = context;
    sides = new Sides(context.text("opponent").equals("computer"));
    while (sides.computer() && second.size() < Round.GAMES) {
      second.add(context.random().pick(List.of(Play.values())));
    }
  }

  @Override
  public void on(Action action) {
    // A refusal never repeats the answer, since a slip such as "rokc" would give the play away.
    Optional<Play> play = Play.parse(action.text());
    if (play.isPresent()) {
      take(action.seat(), play.get());
    } else if (action.text().equalsIgnoreCase("S")) {
      refuse(action, "S is ambiguous: use SC for scissors or SP for Spock.");
    } else {
      refuse(action, "That is not a play: use R, P, SC, SP or L, or a full name.");
    }
  }

  /** Every seat hears an announcement, and "S is ambiguous" would give half a play away. */
  private void refuse(Action action, String why) {
    if (action.seat() != EVERY_SEAT) {
      throw new BadInput(why);
    }
    context.announce(why);
  }

  @Override
  public int seats() {
    return sides.computer() ? 1 : 2;
  }

  @Override
  public boolean mayMove(int seat) {
    return playsOf(seat).size() < Round.GAMES;
  }

  /** At one keyboard, player 1 gives three plays and then player 2 does. */
  private List<Play> playsOf(int seat) {
    return seat == 1 || (seat == EVERY_SEAT && first.size() < Round.GAMES) ? first : second;
  }

  private void take(int seat, Play play) {
    playsOf(seat).add(play);
    if (first.size() + second.size() == 2 * Round.GAMES) {
      reveal(new Round(first, second));
      return;
    }
    // Every play sounds the same, since the other player is listening.
    context.play(Sound.CLICK);
    if (seat == EVERY_SEAT && first.size() == Round.GAMES && second.isEmpty()) {
      context.announce("Player 1 is ready. Over to player 2.");
    } else if (seat != EVERY_SEAT && !mayMove(seat)) {
      context.announce("Player " + seat + " is ready.");
    }
  }

  private void reveal(Round played) {
    round = played;
    for (int shown = 0; shown < played.games().size(); shown++) {
      showFirst(
          new RevealView(sides, played, shown, ONLOOKER),
          SUSPENSE_MILLIS * (shown == 0 ? 1 : 2),
          shown == 0 ? Sound.CLICK : TURN);
    }
    showFirst(
        new RevealView(sides, played, played.games().size(), ONLOOKER), SUSPENSE_MILLIS, TURN);
    RevealView.bursts(played).forEach(context::show);
    context.announce(sides.verdict(played) + ".");
    context.finish(
        switch (played.result()) {
          case TIE -> Outcome.DRAW;
          case PLAYER_1 -> sides.computer() ? Outcome.WON : Outcome.DONE;
          case PLAYER_2 -> sides.computer() ? Outcome.LOST : Outcome.DONE;
        });
    context.play(
        played.result() == Result.TIE
            ? Sound.tune("E5 C5 E5:3", 110).fading()
            : context.outcome() == Outcome.LOST ? Sound.LOSE : Sound.WIN);
  }

  private void showFirst(RevealView view, int millis, Sound sound) {
    Canvas canvas = new Canvas();
    view.drawSoFar(canvas);
    context.reveal(canvas.scene(), millis, sound);
  }

  @Override
  public void draw(Canvas canvas) {
    draw(canvas, EVERY_SEAT);
  }

  @Override
  public void draw(Canvas canvas, int seat) {
    if (round == null) {
      List<Play> own = seat == EVERY_SEAT || seat == ONLOOKER ? List.of() : playsOf(seat);
      new ChoosingView(sides, first.size(), second.size(), seat, own).draw(canvas);
    } else {
      new RevealView(sides, round, round.games().size(), seat).drawVerdict(canvas);
    }
  }

  @Override
  public void report(Facts facts) {
    List<Result> games = round == null ? List.of() : round.games();
    facts.put("games", games.stream().map(RpsslSession::fact).toList());
    facts.put("result", round == null ? null : fact(round.result()));
  }

  private static Object fact(Result result) {
    return switch (result) {
      case PLAYER_1 -> 1;
      case PLAYER_2 -> 2;
      case TIE -> "T";
    };
  }
}
