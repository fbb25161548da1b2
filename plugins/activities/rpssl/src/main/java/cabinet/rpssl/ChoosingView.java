package cabinet.rpssl;

import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Target;
import cabinet.api.scene.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * The table before the reveal: the five plays to choose from, and each side's cards face down.
 *
 * @param sides who is playing
 * @param first how many plays player 1 has given
 * @param second how many plays player 2 has given
 */
record ChoosingView(Sides sides, int first, int second) {
  void draw(Canvas canvas) {
    Result mover = first < Round.GAMES ? Result.PLAYER_1 : Result.PLAYER_2;
    String step = "play " + (given(mover) + 1) + " of " + Round.GAMES;
    canvas.stage(26, 18);
    canvas.status(sides.name(mover) + " chooses");
    canvas.secretPrompt(sides.name(mover) + ", " + step + ": ");

    List<Button> buttons = new ArrayList<>();
    double left = 0.5;
    for (Play play : Play.values()) {
      drawChoice(canvas, play, left);
      buttons.add(Button.of(play.title(), "enter " + play.code()));
      left += 5;
    }
    for (Result side : Sides.BOTH) {
      drawHand(canvas, side, side == mover);
    }
    canvas.buttons("Choose", buttons);
    canvas.note(
        "Best of three",
        "Type R, P, SC, SP or L. Plays stay hidden until both sides have three.",
        Colour.MUTED);
  }

  private static void drawChoice(Canvas canvas, Play play, double left) {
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
    canvas.add(Target.of(card, play.title(), "enter " + play.title()));
  }

  private void drawHand(Canvas canvas, Result side, boolean choosing) {
    double left = side == Result.PLAYER_1 ? 1 : 14;
    canvas.add(Text.of(sides.name(side), new Box(left, 12, 11, 1), Sides.colour(side)).bold());
    for (int game = 0; game < Round.GAMES; game++) {
      Box slot = new Box(left + 4 * game, 13, 3, 4);
      if (game < given(side)) {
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

  private int given(Result side) {
    return side == Result.PLAYER_1 ? first : second;
  }
}
