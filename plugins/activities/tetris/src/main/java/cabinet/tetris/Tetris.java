package cabinet.tetris;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.Session;
import cabinet.tetris.rules.ClassicGame;
import cabinet.tetris.rules.Dealer;
import cabinet.tetris.rules.ModernGame;
import java.util.List;
import java.util.Locale;

/** Falling pieces, by the course's rules or the modern ones. */
public final class Tetris implements Activity {
  private static final String RULES = "rules";
  private static final String CLASSIC = "classic";
  private static final String MODERN = "modern";
  private static final String GOAL = "goal";
  private static final String MARATHON = "marathon";
  private static final String START_LEVEL = "start-level";
  private static final String MODERN_SCORING =
      "One to four rows score 100, 300, 500 or 800 times the level, which rises every ten rows."
          + " A T turned into a slot (a T-spin), clears in a row, and fours back to back score more.";

  @Override
  public Info info() {
    return Info.titled("Tetris")
        .summary("Fit the falling pieces into full rows.")
        .help(
            "Move and turn each piece to fill whole rows, which then vanish. If the stack reaches the top, you lose.")
        .option(
            Option.choice(
                RULES, List.of(CLASSIC, MODERN), "Modern adds kicks, hold, previews and levels"))
        .option(
            Option.choice(
                GOAL,
                List.of(MARATHON, "sprint", "ultra"),
                "Modern only: sprint is 40 lines, and ultra two minutes"))
        .option(Option.number(START_LEVEL, 1, 1, 15, "Modern only: the first level"))
        .option(
            Option.number("rows", 15, 4, 100, "Height of the board")
                .defaultWhen(RULES, MODERN, "20"))
        .option(Option.number("cols", 10, 4, 100, "Width of the board"))
        .option(Option.text("pieces", "", "Letters of IJLOSTZ to deal over and over"))
        .mode(
            Info.Mode.of("Classic", "The course's rules: one speed, and no previews.")
                .with(RULES, CLASSIC)
                .with(GOAL, MARATHON)
                .help("One to four rows at once score 1, 4, 9 or 16."))
        .mode(
            modern("Modern", "Hold, previews and rising speed, for as long as you last.", MARATHON)
                .help(MODERN_SCORING))
        .mode(
            modern("Sprint", "Clear 40 lines against the clock.", "sprint")
                .help("Clear 40 lines as fast as you can. Only the time counts.")
                .lowest("time"))
        .mode(
            modern("Ultra", "Score all you can in two minutes.", "ultra")
                .help("You have two minutes. " + MODERN_SCORING)
                .highest("score")
                .daily())
        .control(Control.of("left", "Move", "left").repeating())
        .control(Control.of("right", "Move", "right").repeating())
        .control(Control.of("rotate", "Turn", "up").when(RULES, CLASSIC))
        .control(Control.of("rotate", "Turn", "up", "x").when(RULES, MODERN))
        .control(Control.of("rotate-back", "Turn back", "z").when(RULES, MODERN))
        .control(Control.of("down", "Down", "down").repeating())
        .control(Control.of("drop", "Drop", "space").once())
        .control(Control.of("hold", "Hold", "c").once().when(RULES, MODERN))
        .control(Control.of("rotate-half", "Half turn", "v").when(RULES, MODERN))
        .highest("score")
        .highest("lines");
  }

  private static Info.Mode modern(String name, String summary, String goal) {
    return Info.Mode.of(name, summary).with(RULES, MODERN).with(GOAL, goal);
  }

  @Override
  public Session start(Context context) {
    int rows = context.number("rows");
    int cols = context.number("cols");
    String pieces = context.text("pieces").strip();
    String goal = context.text(GOAL);
    int level = context.number(START_LEVEL);
    if (context.text(RULES).equals(MODERN)) {
      Dealer dealer = pieces.isEmpty() ? Dealer.bag(context.random()) : Dealer.repeating(pieces);
      return new ModernSession(
          context,
          new ModernGame(rows, cols, dealer, level),
          Goal.valueOf(goal.toUpperCase(Locale.ROOT)));
    } else if (!goal.equals(MARATHON)) {
      throw new BadInput("--goal " + goal + " needs --rules modern: the classic game has no goals");
    } else if (level != 1) {
      throw new BadInput("--start-level needs --rules modern: the classic game has no levels");
    }
    Dealer dealer = pieces.isEmpty() ? Dealer.uniform(context.random()) : Dealer.repeating(pieces);
    return new ClassicSession(context, new ClassicGame(rows, cols, dealer));
  }
}
