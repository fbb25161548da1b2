package cabinet.engine.session;

import cabinet.api.Outcome;
import cabinet.api.Session;
import cabinet.api.media.Sound;
import cabinet.api.seats.Seated;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Memory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The part of a run's state that is not in its session: time, timers, keys, loop, memory and
 * outcome.
 */
final class GameClock {

  long now;
  long finishedAt;
  int tickMillis;
  long nextTick = Clock.NEVER;
  Outcome outcome = Outcome.PLAYING;

  /** The moment that each timer runs out, in the order that they were started. */
  final Map<String, Long> timers = new LinkedHashMap<>();

  /** For each held action whose key is down, a bit for each seat that holds it. */
  private final Map<String, Integer> held = new TreeMap<>();

  /** The sound that is looping, or null. */
  @Nullable Sound loop;

  Memory memory = Memory.EMPTY;

  void hold(String action, int seat, boolean down) {
    int before = held.getOrDefault(action, 0);
    int seats = down ? before | (1 << seat) : before & ~(1 << seat);
    if (seats == 0) {
      held.remove(action);
    } else {
      held.put(action, seats);
    }
  }

  boolean isHeld(String action) {
    return held.containsKey(action);
  }

  boolean isHeld(String action, int seat) {
    return seat >= 0
        && seat <= Seated.MOST_SEATS
        && (held.getOrDefault(action, 0) & (1 << seat)) != 0;
  }

  List<String> heldBy(int seat) {
    if (held.isEmpty()) {
      return List.of();
    }
    List<String> actions = new ArrayList<>();
    for (String action : held.keySet()) {
      if (isHeld(action, seat)) {
        actions.add(action);
      }
    }
    return List.copyOf(actions);
  }

  /** Returns the moment of the next tick or timer. */
  long nextDue() {
    if (outcome != Outcome.PLAYING) {
      return Clock.NEVER;
    }
    long due = nextTick;
    for (long moment : timers.values()) {
      due = Math.min(due, moment);
    }
    return due;
  }

  /** Moves to the next tick or timer, and tells the session. Returns whether it was a timer. */
  boolean fireNext(Session session) {
    now = nextDue();
    if (now == nextTick) {
      nextTick += tickMillis;
      session.tick();
      return false;
    }
    String due = "";
    for (Map.Entry<String, Long> timer : timers.entrySet()) {
      if (timer.getValue() == now) {
        due = timer.getKey();
        break;
      }
    }
    timers.remove(due);
    session.timer(due);
    return true;
  }

  GameClock copy() {
    GameClock copy = new GameClock();
    copy.now = now;
    copy.finishedAt = finishedAt;
    copy.tickMillis = tickMillis;
    copy.nextTick = nextTick;
    copy.outcome = outcome;
    copy.loop = loop;
    copy.memory = memory;
    copy.timers.putAll(timers);
    copy.held.putAll(held);
    return copy;
  }
}
