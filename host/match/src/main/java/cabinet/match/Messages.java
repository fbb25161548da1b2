package cabinet.match;

import cabinet.api.seats.Seated;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Run;
import cabinet.engine.run.Status;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Chooses the sentence that stays on each seat's screen. */
final class Messages {
  /** While the clock runs, a sentence goes after this long. Otherwise the next move clears it. */
  private static final int MESSAGE_MILLIS = 2500;

  /** Why a seat's action was refused. It is out of date once that seat's turn comes or goes. */
  private record Refusal(String text, long at, boolean mayMove) {}

  private final Run run;
  private final Clock clock;
  private final LiveClock gameTime;
  private final AdviceRunner advice;
  private final Map<Integer, Refusal> refusals = new HashMap<>();
  private long announcedAt;

  Messages(Run run, Clock clock, LiveClock gameTime, AdviceRunner advice) {
    this.run = run;
    this.clock = clock;
    this.gameTime = gameTime;
    this.advice = advice;
  }

  void beforeMove(int seat, boolean alwaysClears) {
    refusals.remove(seat);
    if (alwaysClears || (!run.status().isOnTheClock() && !run.status().isOver())) {
      run.clearMessage();
    }
  }

  void refused(int seat, String text) {
    refusals.put(seat, new Refusal(text, clock.now(), run.status().mayMove(seat)));
  }

  /** Drops what is out of date, before an update that may have announcements of its own. */
  void refresh(boolean announces) {
    if (announces) {
      announcedAt = clock.now();
      refusals.clear();
    } else if (isOld(announcedAt)) {
      run.clearMessage();
    }
    for (int seat = Seated.ONLOOKER; !refusals.isEmpty() && seat <= Seated.MOST_SEATS; seat++) {
      Refusal refusal = refusals.get(seat);
      if (refusal != null
          && (isOld(refusal.at()) || refusal.mayMove() != run.status().mayMove(seat))) {
        refusals.remove(seat);
      }
    }
  }

  private boolean isOld(long saidAt) {
    return run.status().isOnTheClock() && clock.now() - saidAt > MESSAGE_MILLIS;
  }

  String of(int seat) {
    Refusal refusal = refusals.get(seat);
    String said = refusal != null ? refusal.text() : run.message().orElse("");
    Status status = run.status();
    // At a seat of its own, a move does not end a pause: whoever runs the match does.
    boolean waits = gameTime.waitsForMove() && (seat == Seated.EVERY_SEAT || !gameTime.isPaused());
    if (waits && said.isEmpty() && !status.isOver()) {
      if (seat != Seated.EVERY_SEAT && !status.mayMove(seat)) {
        return "Waiting for a move";
      }
      return status.now() == 0 ? "Make a move to start" : "Make a move to go on";
    } else if (gameTime.countdown() > 0) {
      return "Going on in " + gameTime.countdown();
    }
    Optional<String> thinking = advice.progress();
    return thinking.isPresent() && status.sender(seat) == Seated.EVERY_SEAT ? thinking.get() : said;
  }
}
