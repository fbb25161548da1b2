package cabinet.match;

import cabinet.api.Outcome;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Slide;
import cabinet.engine.run.Status;
import cabinet.engine.run.View;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The seats that a match sends its updates to. When a run ends with slides, it shows those in real
 * time, and holds the end back meanwhile.
 */
final class Audience {
  private final Clock clock;
  private final List<Update.Listener> seats = new ArrayList<>();
  private final Deque<Slide> coming = new ArrayDeque<>();
  private @Nullable Update heldBack;
  private long nextWake = Clock.NEVER;

  Audience(Clock clock) {
    this.clock = clock;
  }

  void add(Update.Listener seat) {
    seats.add(seat);
  }

  void remove(Update.Listener seat) {
    seats.remove(seat);
  }

  /** Sends an update, after any slides that lead up to it. */
  void send(Update update, List<Slide> slides) {
    coming.addAll(slides);
    heldBack = update;
    wake();
  }

  boolean isRevealing() {
    return heldBack != null;
  }

  /** Goes straight to the update that is being held back. */
  void skipSlides() {
    coming.clear();
    wake();
  }

  long nextWake() {
    return nextWake;
  }

  /** Sends the next slide, or else the update that they led up to. */
  void wake() {
    Update end = Objects.requireNonNull(heldBack);
    Slide slide = coming.poll();
    heldBack = slide == null ? null : end;
    nextWake = slide == null ? Clock.NEVER : clock.now() + slide.millis();
    Update update = slide == null ? end : showing(slide, end);
    for (Update.Listener seat : List.copyOf(seats)) {
      seat.updated(update);
    }
  }

  /** Returns a slide as an update of a run that is still in play and has no result. */
  private static Update showing(Slide slide, Update end) {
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
