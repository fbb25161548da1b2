package cabinet.invasion;

import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.Session;

/** Five shapes fall, and the player swaps five others into the same order before they land. */
public final class ShapeInvasion implements Activity {
  @Override
  public Info info() {
    Info info =
        Info.titled("Shape Invasion")
            .summary("Swap your shapes to match the invaders before they land.")
            .help(
                "Put your five shapes in the same order as the falling ones: pick one, then"
                    + " another, and they swap. Pick the same one again to put it down.\n"
                    + "A match wins a star, and a landing costs one. Five stars win, but each star"
                    + " makes the waves faster. A landing with no star to lose ends the game.\n"
                    + "The quickest win is the record.")
            .lowest("seconds");
    for (int place = 1; place <= Defence.PLACES; place++) {
      info = info.control(Control.of("select " + place, "Select", Integer.toString(place)));
    }
    return info;
  }

  @Override
  public Session start(Context context) {
    return new InvasionSession(context);
  }
}
