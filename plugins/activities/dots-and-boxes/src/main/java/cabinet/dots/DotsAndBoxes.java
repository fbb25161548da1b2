package cabinet.dots;

import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.Session;
import java.util.List;
import java.util.Locale;

/** Dots and Boxes: take turns to draw an edge, and capture a box with its fourth. */
public final class DotsAndBoxes implements Activity {
  private static final int MAX_SIDE = 30;
  private static final int MAX_SECONDS = 86_400;

  /** Creates the service. */
  public DotsAndBoxes() {}

  @Override
  public Info info() {
    return Info.titled("Dots and Boxes")
        .summary("Draw a box's fourth side to capture it, and move again.")
        .help(
            "Take turns to join two dots. Whoever draws a box's fourth side captures it, and"
                + " must move again. The most boxes win. If your time runs out, the turn passes.\n"
                + "Avoid drawing a third side: it hands the box over, and often a whole chain.")
        .option(Option.number("rows", 4, 1, MAX_SIDE, "Height of the board, in boxes"))
        .option(Option.number("cols", 4, 1, MAX_SIDE, "Width of the board, in boxes"))
        .option(Option.number("seconds", 15, 0, MAX_SECONDS, "Time for a turn; 0 for no limit"))
        .option(
            Option.choice(
                "opponent",
                List.of("none", "easy", "medium", "hard"),
                "The computer's skill; none for two people"))
        .mode(Info.Mode.of("Two players", "Take turns at one board.").with("opponent", "none"))
        .mode(computer("Easy", "The computer takes what it can, and otherwise plays at random."))
        .mode(computer("Medium", "The computer gives nothing away until it must.").daily())
        .mode(computer("Hard", "The computer looks ahead, and gives up boxes to keep control."))
        .control(Control.of("edge", "Draw an edge").taking("hROW,COL or vROW,COL"));
  }

  private static Info.Mode computer(String skill, String summary) {
    return Info.Mode.of(skill, summary)
        .with("opponent", skill.toLowerCase(Locale.ROOT))
        .help("You move first. Your score is the number of boxes that you take.")
        .highest("scores[0]");
  }

  @Override
  public Session start(Context context) {
    return new DotsSession(context);
  }
}
