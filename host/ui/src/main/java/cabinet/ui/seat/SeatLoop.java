package cabinet.ui.seat;

import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.engine.run.ActivityFailure;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One turn of the loop between a display and a {@link Seat}, without the waiting. It is where an
 * activity's failure ends up, whichever screen met it.
 */
public final class SeatLoop {
  /** Deals with a failure that the person is going to outlive. */
  public interface FailureReporter {
    /** Logs a failure, and returns what to tell the person. */
    String report(ActivityFailure failure);
  }

  private final Seat seat;
  private final FailureReporter reporter;

  public SeatLoop(Seat seat, FailureReporter reporter) {
    this.seat = seat;
    this.reporter = reporter;
  }

  /** Does what has fallen due, and then takes an input if there is one. */
  public void step(@Nullable Input input) {
    try {
      if (!seat.isEmpty() && seat.display().isLive()) {
        seat.wake();
      }
      if (!seat.isEmpty() && input != null) {
        seat.take(input);
      }
    } catch (ActivityFailure failure) {
      recover(failure);
      if (input == Input.Notice.CLOSED) {
        seat.quit();
      }
    }
  }

  /** Does work that has come from outside the display, such as news of a changed plugin. */
  public void run(Runnable work) {
    try {
      work.run();
    } catch (ActivityFailure failure) {
      recover(failure);
    }
  }

  /** Returns the frame to show, or nothing once the person has left. */
  public Optional<Frame> nextFrame() {
    while (!seat.isEmpty()) {
      try {
        return Optional.of(seat.nextFrame());
      } catch (ActivityFailure failure) {
        recover(failure);
      }
    }
    return Optional.empty();
  }

  /** Abandons the game that has failed, and tells the person. */
  public void recover(ActivityFailure failure) {
    Optional<Screen> landing = seat.abandonGame();
    if (landing.isEmpty()) {
      seat.endWith(failure);
    } else {
      landing.get().failed(reporter.report(failure));
    }
  }
}
