package cabinet.match;

import cabinet.api.Outcome;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Slide;
import cabinet.engine.run.Status;
import cabinet.engine.run.View;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Shows the slides that lead up to a run's end in real time, and holds the end back meanwhile. */
final class Reveal {
  private final Deque<Slide> coming;
  private final Update end;
  private long nextWake;

  Reveal(List<Slide> slides, Update end) {
    this.coming = new ArrayDeque<>(slides);
    this.end = end;
  }

  long nextWake() {
    return nextWake;
  }

  /** Returns whether the next update is the end. */
  boolean isFinished() {
    return coming.isEmpty();
  }

  Update end() {
    return end;
  }

  /** Returns the next slide, as an update of a run that is still in play and has no result. */
  Update next(long now) {
    Slide slide = coming.remove();
    nextWake = now + slide.millis();
    View last = end.view();
    Status playing =
        new Status(
            last.status().now(),
            Clock.NEVER,
            0,
            last.status().position(),
            Outcome.PLAYING,
            List.of(),
            Set.of());
    return new Update(
        new View(last.title(), slide.scene(), playing, "", last.corner()),
        new Standing(end.standing().best(), List.of(), 0),
        List.of(),
        List.of(),
        slide.sound().notes().isEmpty() ? List.of() : List.of(slide.sound()),
        Optional.empty(),
        null);
  }
}
