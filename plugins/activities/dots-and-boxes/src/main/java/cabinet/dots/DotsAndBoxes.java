package cabinet.dots;

import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.Session;
import java.util.List;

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
        .option(Option.number("rows", 4, 1, MAX_SIDE, "Height of the board, in boxes"))
        .option(Option.number("cols", 4, 1, MAX_SIDE, "Width of the board, in boxes"))
        .option(Option.number("seconds", 15, 0, MAX_SECONDS, "Time for a turn; 0 for no limit"))
        .option(
            Option.choice(
                "opponent",
                List.of("none", "easy", "medium", "hard"),
                "The computer's skill; none for two people"))
        .control(Control.of("edge", "Draw an edge").taking("hROW,COL or vROW,COL"));
  }

  @Override
  public Session start(Context context) {
    return new DotsSession(context);
  }
}
