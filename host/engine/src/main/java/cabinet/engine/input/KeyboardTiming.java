package cabinet.engine.input;

import cabinet.engine.run.Clock;
import java.util.HashMap;
import java.util.Map;

/**
 * Tells a keyboard's auto-repeat from a finger's presses in a terminal that reports no releases.
 * There a key that is held down is one press, a long pause, and then presses in quick succession.
 * It learns the length of that pause, so a seat keeps one from game to game.
 */
public final class KeyboardTiming {
  /** What a press is, as far as can be told when it comes. */
  enum Press {
    CERTAIN,
    /** It is the first repeat if another follows at once, and otherwise a finger's. */
    DOUBTFUL,
    REPEAT
  }

  /** A keyboard's repeats are closer than this. */
  static final int REPEAT_GAP = 95;

  /** How long a held action lasts after a press that is taken for a tap. */
  static final int TAP_MILLIS = 160;

  /** Presses closer than this were sent together by a program. */
  private static final int BATCH_GAP = 12;

  private static final int SHORTEST_DELAY = 180;
  private static final int LONGEST_DELAY = 750;

  /** The longest of the usual defaults, which is X11's. */
  private static final int ASSUMED_DELAY = 660;

  private static final int JITTER = 40;

  /**
   * Each press adds one to an action's count of taps, and a hold takes off more than it added. At
   * this count the next press is taken for a tap.
   */
  private static final int TAPS_TO_EXPECT_ONE = 2;

  private static final int TAPS_PER_HOLD = 3;
  private static final int MOST_TAPS = 6;

  private final Map<String, Integer> taps = new HashMap<>();

  /** The pause before repeats begin, or 0 until one has been seen. */
  private int delay;

  private String lastKey = "";
  private Press last = Press.CERTAIN;
  private long lastAt;
  private long lastGap = Clock.NEVER;
  private long handledAt;

  /** Whether the last press came after repeats, which a slow connection may only have held up. */
  private boolean mayResume;

  /**
   * Judges a press.
   *
   * @param strict whether to lose a very quick tap rather than let one repeat through
   */
  Press read(String key, String action, long now, boolean strict) {
    boolean same = key.equals(lastKey);
    long gap = same ? now - lastAt : Clock.NEVER;
    boolean repeating = same && (last == Press.REPEAT || mayResume);
    Press press;
    if (same && now - handledAt < BATCH_GAP) {
      press = repeating || (strict && last == Press.DOUBTFUL) ? Press.REPEAT : Press.CERTAIN;
    } else if (gap < REPEAT_GAP) {
      boolean begins = !repeating && isDelay(lastGap);
      if (begins) {
        delay = (int) lastGap;
        taps.put(action, Math.max(0, taps.getOrDefault(action, 0) - TAPS_PER_HOLD));
      }
      press = repeating || begins || strict ? Press.REPEAT : Press.CERTAIN;
    } else {
      boolean atDelay = isDelay(gap) && (delay == 0 || Math.abs(gap - delay) <= 2 * JITTER);
      boolean doubtful = gap <= LONGEST_DELAY && (strict || atDelay || last == Press.REPEAT);
      press = doubtful ? Press.DOUBTFUL : Press.CERTAIN;
    }
    mayResume = press == Press.DOUBTFUL && last == Press.REPEAT;
    if (press != Press.REPEAT) {
      taps.put(action, Math.min(MOST_TAPS, taps.getOrDefault(action, 0) + 1));
    }
    lastKey = key;
    last = press;
    lastAt = now;
    handledAt = now;
    lastGap = gap;
    return press;
  }

  private static boolean isDelay(long gap) {
    return gap >= SHORTEST_DELAY && gap <= LONGEST_DELAY;
  }

  /** Notes that the game has dealt with a key. The next of a batch comes just after that. */
  public void handled(long now) {
    handledAt = now;
  }

  /** Notes any key, and returns whether it is another than the last, which ends its repeats. */
  boolean changesTo(String key) {
    boolean changes = !key.equals(lastKey);
    lastKey = changes ? "" : key;
    return changes;
  }

  /** Returns whether the press that was just read is likelier a tap, going by those before it. */
  boolean expectsTap(String action) {
    return taps.getOrDefault(action, 0) > TAPS_TO_EXPECT_ONE;
  }

  /** Returns the time after a press within which its first repeat comes. */
  int millisToFirstRepeat() {
    return (delay == 0 ? ASSUMED_DELAY : delay) + JITTER;
  }
}
