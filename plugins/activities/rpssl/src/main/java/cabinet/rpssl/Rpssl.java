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
        .help(
            """
            Each side chooses three plays in secret, and they meet in order.
            Rock beats scissors and lizard.
            Paper beats rock and Spock.
            Scissors beats paper and lizard.
            Spock beats rock and scissors.
            Lizard beats paper and Spock.
            More wins take the round, so one win and two ties is enough.\
            """)
        .option(
            Option.choice(
                "opponent", List.of("none", "computer"), "Who is player 2; none for two people"))
        .mode(
            Info.Mode.of("Two players", "Take turns, and look away while the other chooses.")
                .with("opponent", "none"))
        .mode(
            Info.Mode.of("Computer", "It has chosen its three plays before you begin.")
                .with("opponent", "computer")
                .daily())
        .control(Control.of("enter", "Choose a play").taking("PLAY"));
  }

  @Override
  public Session start(Context context) {
    return new RpsslSession(context);
  }
}
