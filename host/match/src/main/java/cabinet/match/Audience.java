package cabinet.match;

import cabinet.api.seats.Seated;
import cabinet.engine.run.Status;
import java.util.ArrayList;
import java.util.List;

/** Who is listening to a match, and from which seat. */
final class Audience {
  /** One listener. Several may have the same seat. */
  record Member(int seat, Update.Listener listener) {}

  /** It is replaced and never changed, since a listener may leave while it is being told. */
  private List<Member> members = List.of();

  List<Member> members() {
    return members;
  }

  void add(Member member) {
    List<Member> more = new ArrayList<>(members);
    more.add(member);
    members = more;
  }

  void remove(Update.Listener listener) {
    List<Member> rest = new ArrayList<>();
    for (Member member : members) {
      if (!member.listener().equals(listener)) {
        rest.add(member);
      }
    }
    members = rest;
  }

  /** Returns whether one of them holds every seat. */
  boolean hasOneKeyboard() {
    for (Member member : members) {
      if (member.seat() == Seated.EVERY_SEAT) {
        return true;
      }
    }
    return false;
  }

  /** Returns the seats that scenes must be drawn for, each once. */
  List<Integer> viewpoints(Status status) {
    List<Integer> seats = new ArrayList<>();
    for (Member member : members) {
      if (!seats.contains(status.viewpoint(member.seat()))) {
        seats.add(status.viewpoint(member.seat()));
      }
    }
    return seats;
  }
}
