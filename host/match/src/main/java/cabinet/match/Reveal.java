package cabinet.match;

import cabinet.api.Outcome;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Slide;
import cabinet.engine.run.Status;
import cabinet.engine.run.View;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The slides that a run ended with, while they are shown in real time and the end is held back. */
final class Reveal {
  private final List<Slide> slides;
  private final Bulletin end;
  private final Clock clock;
  private final Set<Integer> skippedBy = new HashSet<>();
  private int shown;
  private long nextWake;

  Reveal(List<Slide> slides, Bulletin end, Clock clock) {
    this.slides = slides;
    this.end = end;
    this.clock = clock;
    nextWake = clock.now() + slides.get(0).millis();
  }

  /** Returns the news that is held back. */
  Bulletin end() {
    return end;
  }

  long nextWake() {
    return nextWake;
  }

  /** Goes on to the next slide, and returns whether there is one. */
  boolean advance() {
    if (shown + 1 == slides.size()) {
      return false;
    }
    nextWake = clock.now() + slides.get(++shown).millis();
    return true;
  }

  /** Notes that a seat has gone on to the end. Returns false if it had already. */
  boolean skip(int seat) {
    return skippedBy.add(seat);
  }

  boolean isSkippedBy(int seat) {
    return skippedBy.contains(seat);
  }

  /** Returns the present slide as an update of a run that is still in play and has no result. */
  Update before(Update last) {
    Slide slide = slides.get(shown);
    Status status = last.view().status();
    Status playing =
        new Status(
            status.now(),
            Clock.NEVER,
            0,
            status.position(),
            Outcome.PLAYING,
            List.of(),
            Set.of(),
            status.seats());
    return new Update(
        new View(last.view().title(), slide.scene(), playing, "", last.view().corner()),
        new Standing(last.standing().best(), List.of(), 0),
        List.of(),
        List.of(),
        slide.sound().notes().isEmpty() ? List.of() : List.of(slide.sound()),
        Optional.empty(),
        null);
  }
}
