package cabinet.engine.session;

import cabinet.api.BadInput;
import cabinet.api.Session;
import cabinet.api.scene.Canvas;
import cabinet.api.seats.Seated;
import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.Status;
import cabinet.engine.run.Step;
import java.util.ArrayList;
import java.util.List;

/** The seats of one run: which exist, which may move, and what each is shown. */
final class Seating {
  private final int count;

  Seating(Session session) {
    count = session instanceof Seated seated ? seated.seats() : 1;
    if (count < 1 || count > Seated.MOST_SEATS) {
      throw new IllegalStateException(
          "seats() must return 1 to " + Seated.MOST_SEATS + ", not " + count);
    }
  }

  /**
   * Returns the seat that the session is told of. Whoever holds the only seat holds every seat.
   *
   * @throws BadInput if there is no such seat
   */
  int asTold(int seat) {
    if (seat > count) {
      throw new BadInput(
          "there is no seat " + seat + ": this game has " + (count == 1 ? "one" : count));
    }
    return seat == 1 && count == 1 ? Seated.EVERY_SEAT : seat;
  }

  /**
   * Checks that the seat of an action may move. Any seat may let go of a key.
   *
   * @throws BadInput if it may not
   */
  void checkTurn(Session session, Step step) {
    if (step.seat() == Seated.ONLOOKER) {
      throw new BadInput("an onlooker cannot act");
    } else if (step.seat() != Seated.EVERY_SEAT
        && step.origin() != ActionOrigin.RELEASE
        && !((Seated) session).mayMove(step.seat())) {
      throw new BadInput("seat " + step.seat() + " may not move now");
    }
  }

  void draw(Session session, Canvas canvas, int seat) {
    if (asTold(seat) != Seated.EVERY_SEAT && session instanceof Seated seated) {
      seated.draw(canvas, seat);
    } else {
      session.draw(canvas);
    }
  }

  List<Status.SeatStatus> status(Session session, GameClock clock) {
    if (!(session instanceof Seated seated)) {
      return List.of();
    }
    List<Status.SeatStatus> seats = new ArrayList<>();
    for (int seat = 1; seat <= count; seat++) {
      seats.add(new Status.SeatStatus(count == 1 || seated.mayMove(seat), clock.heldBy(seat)));
    }
    return seats;
  }
}
