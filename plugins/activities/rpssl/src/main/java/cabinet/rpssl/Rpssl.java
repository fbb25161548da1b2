package cabinet.rpssl;

import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.Session;
import java.util.List;

/** Rock-Paper-Scissors-Spock-Lizard: three secret plays each, and then the reveal. */
public final class Rpssl implements Activity {
  /** Creates the service. */
  public Rpssl() {}

  @Override
  public Info info() {
    return Info.titled("Rock Paper Scissors Spock Lizard")
        .id("rpssl")
        .summary("Three secret plays each, then the reveal. Best of three wins.")
        .option(
            Option.choice(
                "opponent", List.of("none", "computer"), "Who is player 2; none for two people"))
        .control(Control.of("enter", "Choose a play").taking("PLAY"));
  }

  @Override
  public Session start(Context context) {
    return new RpsslSession(context);
  }
}
