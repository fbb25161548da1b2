package cabinet.tetris;

import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.Session;
import cabinet.tetris.rules.ClassicGame;
import cabinet.tetris.rules.Dealer;
import cabinet.tetris.rules.ModernGame;
import java.util.List;

/** Falling pieces, by the course's rules or the modern ones. */
public final class Tetris implements Activity {
  private static final String RULES = "rules";
  private static final String CLASSIC = "classic";
  private static final String MODERN = "modern";

  @Override
  public Info info() {
    return Info.titled("Tetris")
        .summary("Fit the falling pieces into full rows.")
        .option(
            Option.choice(
                RULES, List.of(CLASSIC, MODERN), "Modern adds kicks, hold, previews and levels"))
        .option(
            Option.number("rows", 15, 4, 100, "Height of the board")
                .defaultWhen(RULES, MODERN, "20"))
        .option(Option.number("cols", 10, 4, 100, "Width of the board"))
        .option(Option.text("pieces", "", "Letters of IJLOSTZ to deal over and over"))
        .control(Control.of("left", "Move", "left").repeating())
        .control(Control.of("right", "Move", "right").repeating())
        .control(Control.of("rotate", "Turn", "up").when(RULES, CLASSIC))
        .control(Control.of("rotate", "Turn", "up", "x").when(RULES, MODERN))
        .control(Control.of("rotate-back", "Turn back", "z").when(RULES, MODERN))
        .control(Control.of("down", "Down", "down").repeating())
        .control(Control.of("drop", "Drop", "space").once())
        .control(Control.of("hold", "Hold", "c").once().when(RULES, MODERN))
        .highest("score")
        .highest("lines");
  }

  @Override
  public Session start(Context context) {
    int rows = context.number("rows");
    int cols = context.number("cols");
    String pieces = context.text("pieces").strip();
    if (context.text(RULES).equals(MODERN)) {
      Dealer dealer = pieces.isEmpty() ? Dealer.bag(context.random()) : Dealer.repeating(pieces);
      return new ModernSession(context, new ModernGame(rows, cols, dealer));
    }
    Dealer dealer = pieces.isEmpty() ? Dealer.uniform(context.random()) : Dealer.repeating(pieces);
    return new ClassicSession(context, new ClassicGame(rows, cols, dealer));
  }
}
