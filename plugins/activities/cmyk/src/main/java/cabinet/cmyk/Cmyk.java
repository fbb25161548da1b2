package cabinet.cmyk;

import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.Session;

/** Asks for four percentages of ink, and shows the RGB colour that they make. */
public final class Cmyk implements Activity {
  @Override
  public Info info() {
    return Info.titled("CMYK to RGB")
        .id("cmyk")
        .summary("Mix four inks, and see the colour they make.")
        .help(
            "Give each ink as a whole percentage, from 0 to 100: type it, or move its slider.\n"
                + "Cyan takes away red, magenta green and yellow blue, and black darkens all three."
                + " So red is 255 x (1 - cyan/100) x (1 - black/100), rounded.")
        .control(Control.of("enter", "Answer the question").taking("PERCENT"))
        .control(Control.of("set", "Set all four inks").taking("C M Y K"))
        .control(Control.of("ink", "Set one ink").taking("NAME PERCENT"))
        .stayingOpen();
  }

  @Override
  public Session start(Context context) {
    return new CmykSession(context);
  }
}
