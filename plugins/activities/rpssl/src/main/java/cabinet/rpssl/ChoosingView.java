package cabinet.rpssl;

import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Target;
import cabinet.api.scene.Text;
import cabinet.api.seats.Seated;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The table before the reveal: the five plays to choose from, and each side's cards. Only a seat's
 * own lie face up.
 *
 * @param sides who is playing
 * @param first how many plays player 1 has given
 * @param second how many plays player 2 has given
 * @param seat whom it is drawn for
 * @param own that seat's plays, which are none at one keyboard and for an onlooker
 */
record ChoosingView(Sides sides, int first, int second, int seat, List<Play> own) {
  void draw(Canvas canvas) {
    Result chooser = chooser();
    canvas.stage(26, 18);
    canvas.status(status(chooser));
    if (chooser != null) {
      ask(canvas, chooser);
    }

    double left = 0.5;
    for (Play play : Play.values()) {
      drawChoice(canvas, play, left, chooser != null);
      left += 5;
    }
    for (Result side : Sides.BOTH) {
      drawHand(canvas, side, side == chooser);
    }
    canvas.note(
        "Best of three",
        (chooser != null ? "Type R, P, SC, SP or L. " : "")
            + "Plays stay hidden until both sides have three.",
        Colour.MUTED);
  }

  /** Returns the side that chooses at this screen now, if one does. */
  private @Nullable Result chooser() {
    for (Result side : Sides.BOTH) {
      if (given(side) < Round.GAMES && (seat == Seated.EVERY_SEAT || seat == Sides.seatOf(side))) {
        return side;
      }
    }
    return null;
  }

  private String status(@Nullable Result chooser) {
    if (chooser != null) {
      return seat == Seated.EVERY_SEAT ? sides.name(chooser) + " chooses" : "Choose your plays";
    } else if (first < Round.GAMES && second < Round.GAMES) {
      return "Both are choosing";
    }
    return "Waiting for " + sides.name(first < Round.GAMES ? Result.PLAYER_1 : Result.PLAYER_2);
  }

  private void ask(Canvas canvas, Result side) {
    String step = "play " + (given(side) + 1) + " of " + Round.GAMES + ": ";
    if (seat == Seated.EVERY_SEAT) {
      canvas.secretPrompt(sides.name(side) + ", " + step);
    } else {
      canvas.prompt("Your " + step);
    }
    List<Button> buttons = new ArrayList<>();
    for (Play play : Play.values()) {
      buttons.add(Button.of(play.title(), "enter " + play.code()));
    }
    canvas.buttons("Choose", buttons);
  }

  private static void drawChoice(Canvas canvas, Play play, double left, boolean canBeChosen) {
    Box card = new Box(left, 1, 5, 10);
    canvas.add(Cards.CHOICE.at(card));
    canvas.add(Symbols.of(play).at(new Box(left + 0.5, 2, 4, 4)));
    canvas.add(Text.of(play.title(), new Box(left, 6, 5, 1), Symbols.colour(play)).bold());
    canvas.add(Text.of("beats", new Box(left, 7.1, 5, 0.8), Colour.MUTED));
    double top = 8.1;
    for (Play other : Play.values()) {
      if (play.beats(other)) {
        canvas.add(Text.of(other.noun(), new Box(left, top++, 5, 0.8), Colour.TEXT));
      }
    }
    if (canBeChosen) {
      canvas.add(Target.of(card, play.title(), "enter " + play.title()));
    }
  }

  private void drawHand(Canvas canvas, Result side, boolean choosing) {
    double left = side == Result.PLAYER_1 ? 1 : 14;
    canvas.add(
        Text.of(sides.label(side, seat), new Box(left, 12, 11, 1), Sides.colour(side)).bold());
    for (int game = 0; game < Round.GAMES; game++) {
      Box slot = new Box(left + 4 * game, 13, 3, 4);
      if (Sides.seatOf(side) == seat && game < own.size()) {
        drawFaceUp(canvas, own.get(game), slot);
      } else if (game < given(side)) {
        canvas.add(Cards.back(side).at(slot));
      } else {
        boolean next = choosing && game == given(side);
        Colour colour = next ? Sides.colour(side) : Colour.MUTED;
        canvas.add(Cards.slot(next ? colour : Colour.LINE).at(slot));
        canvas.add(
            Text.of(
                    next ? "?" : Integer.toString(game + 1),
                    Box.around(slot.centre(), 2, 1.4),
                    colour)
                .bold());
      }
    }
  }

  private static void drawFaceUp(Canvas canvas, Play play, Box slot) {
    Box symbol = Box.around(slot.centre(), 4, 4);
    canvas.add(Symbols.of(play).at(symbol));
    Box name = new Box(symbol.x(), symbol.bottom() + 0.1, 4, 0.7);
    canvas.add(Text.of(play.title(), name, Symbols.colour(play)));
    canvas.describe("You chose " + play.noun() + ".");
  }

  private int given(Result side) {
    return side == Result.PLAYER_1 ? first : second;
  }
}
