package cabinet.rpssl;

import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The reveal: a row for each game, with both plays and the reason. The verdict stands on the stage,
 * since a banner would cover the games.
 *
 * @param sides who played
 * @param round what they played
 * @param shown how many games lie face up
 * @param seat whom it is drawn for
 */
record RevealView(Sides sides, Round round, int shown, int seat) {
  private static final Box HEADING = new Box(1, 0.3, 24, 1.3);

  /** Returns a burst on each winning play. */
  static List<Effect> bursts(Round round) {
    List<Effect> bursts = new ArrayList<>();
    List<Result> games = round.games();
    for (int game = 0; game < games.size(); game++) {
      Result result = games.get(game);
      if (result != Result.TIE) {
        bursts.add(Effect.pop(symbol(game, result), Sides.colour(result)));
      }
    }
    return bursts;
  }

  /** Draws the games that have been turned over, and nothing that depends on the others. */
  void drawSoFar(Canvas canvas) {
    drawGames(canvas);
    for (int game = shown; game < Round.GAMES; game++) {
      canvas.add(Cards.row(Result.TIE).at(row(game)));
      for (Result side : Sides.BOTH) {
        canvas.add(Cards.back(side).at(Box.around(symbol(game, side).centre(), 3, 4)));
      }
      Colour ink = game == shown ? Colour.TEXT : Colour.MUTED;
      canvas.add(Text.of("Game " + (game + 1), line(game, 2), ink).bold());
    }
    canvas.status("The reveal");
    canvas.add(
        Text.of(count(Result.PLAYER_1) + " - " + count(Result.PLAYER_2), HEADING, Colour.TEXT)
            .bold());
    canvas.buttons("", List.of(Button.of("Skip", "enter")));
  }

  /** Draws the whole round, with its winner. */
  void drawVerdict(Canvas canvas) {
    drawGames(canvas);
    if (shown < Round.GAMES) {
      canvas.add(Cards.row(Result.TIE).at(row(shown)));
      canvas.add(Text.of("Game 3 is not needed", line(shown, 2), Colour.MUTED));
    }
    boolean won = round.result() != Result.TIE && Sides.seatOf(round.result()) == seat;
    canvas.status(won ? "You win" : sides.verdict(round.result()));
    Colour winner = round.result() == Result.TIE ? Colour.TEXT : Sides.colour(round.result());
    canvas.add(Text.of(sides.verdict(round), HEADING, winner).bold());
  }

  private void drawGames(Canvas canvas) {
    canvas.stage(26, 20);
    for (int game = 0; game < shown; game++) {
      drawGame(canvas, game, round.games().get(game));
    }
    for (Result side : Sides.BOTH) {
      canvas.figure(sides.label(side, seat), count(side), Sides.colour(side));
    }
    canvas.figure("Ties", count(Result.TIE), Colour.MUTED);
  }

  private int count(Result result) {
    return Collections.frequency(round.games().subList(0, shown), result);
  }

  private void drawGame(Canvas canvas, int game, Result result) {
    Play first = round.first().get(game);
    Play second = round.second().get(game);
    canvas.add(Cards.row(result).at(row(game)));
    canvas.add(Symbols.of(first).at(symbol(game, Result.PLAYER_1)));
    canvas.add(Symbols.of(second).at(symbol(game, Result.PLAYER_2)));
    Box names = new Box(6.5, row(game).y() + 1.1, 13, 0.8);
    canvas.add(
        Text.of(first.title(), names, Sides.colour(Result.PLAYER_1)).aligned(Text.Align.LEFT));
    canvas.add(Text.of("Game " + (game + 1), names, Colour.MUTED));
    canvas.add(
        Text.of(second.title(), names, Sides.colour(Result.PLAYER_2)).aligned(Text.Align.RIGHT));
    canvas.add(Text.of(round.reason(game), line(game, 3), Colour.TEXT).bold());
    canvas.add(Text.of(sides.verdict(result), line(game, 4).inset(0.1), Sides.colour(result)));
    String plays = first.noun() + " against " + second.noun();
    canvas.describe(
        "Game "
            + (game + 1)
            + ": "
            + plays
            + ". "
            + round.reason(game)
            + ". "
            + sides.verdict(result)
            + ".");
  }

  private static Box row(int game) {
    return new Box(0, 2 + 6 * game, 26, 6);
  }

  private static Box line(int game, int line) {
    return new Box(6, row(game).y() + line, 14, 1);
  }

  private static Box symbol(int game, Result side) {
    return new Box(side == Result.PLAYER_1 ? 1.5 : 20.5, row(game).y() + 1, 4, 4);
  }
}
