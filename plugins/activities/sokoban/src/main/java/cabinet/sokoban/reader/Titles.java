package cabinet.sokoban.reader;

import cabinet.sokoban.reader.Notes.Form;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Gives the boards of a text file their titles. A title between two boards could belong to either,
 * so the side is settled once, from the whole file. Gap n is the notes before board n.
 */
final class Titles {
  /** How one form of title is spread over the file. */
  private static final class Spread {
    boolean atHead;
    boolean atTail;
    int between;

    /** How many more of them touch the board above than the board below. */
    int lean;

    /** The same for those between two boards that are nearer to one, by blank lines. */
    int nearness;
  }

  private final int boards;
  private final IntFunction<Notes> gaps;
  private final Set<Form> afterBoard = EnumSet.noneOf(Form.class);
  private final boolean keyedOnlyAtHead;
  private final Reading reading;
  private @Nullable Boolean plainTitlesLead;

  Titles(int boards, IntFunction<Notes> gaps, Reading reading) {
    this.reading = reading;
    this.boards = boards;
    this.gaps = gaps;
    Map<Form, Spread> spreads = survey();
    boolean usuallyAfter = usuallyAfter(spreads);
    spreads.forEach(
        (form, spread) -> {
          boolean byItself = form == Form.KEYED && reading == Reading.CURRENT;
          if (byItself ? keyedStandAfter(spread) : standsAfter(form, spread, usuallyAfter)) {
            afterBoard.add(form);
          }
        });
    Spread keyed = spreads.getOrDefault(Form.KEYED, new Spread());
    keyedOnlyAtHead = boards > 1 && keyed.between == 0 && !keyed.atTail;
  }

  private Map<Form, Spread> survey() {
    Map<Form, Spread> spreads = new EnumMap<>(Form.class);
    for (int gap = 0; gap <= boards; gap++) {
      Notes notes = gaps.apply(gap);
      for (Form form : Form.values()) {
        if (notes.has(form)) {
          Spread spread = spreads.computeIfAbsent(form, unused -> new Spread());
          spread.atHead |= gap == 0;
          spread.atTail |= gap == boards;
          if (gap > 0 && gap < boards) {
            spread.between++;
            spread.nearness += Integer.signum(notes.nearnessToBoardAbove(form));
          }
          spread.lean += gap > 0 && notes.touchesBoardAbove(form) ? 1 : 0;
          spread.lean -= gap < boards && notes.touchesBoardBelow(form) ? 1 : 0;
        }
      }
    }
    return spreads;
  }

  /** Titles belong to the boards that they touch; failing that, the two ends of the file tell. */
  private static boolean usuallyAfter(Map<Form, Spread> spreads) {
    int lean = spreads.values().stream().mapToInt(spread -> spread.lean).sum();
    if (lean != 0) {
      return lean > 0;
    }
    boolean atHead = spreads.values().stream().anyMatch(spread -> spread.atHead);
    // A remark at the very end may be a farewell, but a name there is the last level's.
    return spreads.entrySet().stream()
        .anyMatch(each -> each.getValue().atTail && (!atHead || each.getKey() != Form.REMARK));
  }

  /** A form that every board has on just one side is on that side, whatever the others do. */
  private boolean standsAfter(Form form, Spread spread, boolean usuallyAfter) {
    if (spread.between < boards - 1 || spread.atHead == spread.atTail) {
      return usuallyAfter;
    }
    // "Title:" at the head may name the collection, with the last level left untitled.
    return spread.atTail || (form == Form.KEYED && spread.lean > 0);
  }

  /**
   * "Title:" lines stand all before or all after their boards, wherever the other forms do. With no
   * sign either way they stand after, as the .sok format has them.
   */
  private boolean keyedStandAfter(Spread keyed) {
    boolean everyBoard = keyed.between >= boards - 1;
    if (keyed.atTail && (everyBoard || !keyed.atHead)) {
      return !keyed.atHead || keyed.lean >= 0;
    } else if (keyed.lean != 0) {
      return keyed.lean > 0;
    } else if (keyed.atTail) {
      return true;
    } else if (!keyed.atHead) {
      return keyed.nearness >= 0;
    }
    Notes head = gaps.apply(0);
    return keyed.between > 0
        && !everyBoard
        && keyed.nearness >= 0
        && head.describesCollection()
        && head.hasOneKeyedTitle();
  }

  @Nullable String of(int board) {
    Notes before = gaps.apply(board);
    Notes after = gaps.apply(board + 1);
    for (Form form : Form.values()) {
      Notes.Title title = afterBoard.contains(form) ? after.first(form) : before.last(form);
      if (title != null && !(form == Form.KEYED && namesCollection(title, before, after))) {
        return title.text();
      }
    }
    return reading == Reading.CURRENT ? plain(board, before) : null;
  }

  /** A line that hangs from the board above is a note on it, unless the file's titles all lead. */
  private @Nullable String plain(int board, Notes before) {
    PlainTitle title = before.plain();
    return board > 0 && title.trailsBoardAbove() && !plainTitlesLead() ? null : title.text();
  }

  private boolean plainTitlesLead() {
    if (plainTitlesLead == null) {
      plainTitlesLead =
          gaps.apply(0).plain().text() != null && gaps.apply(boards).plain().text() == null;
    }
    return plainTitlesLead;
  }

  /** The file's only "Title:" is the collection's if the first level has its own title as well. */
  private boolean namesCollection(Notes.Title keyed, Notes before, Notes after) {
    for (Form form : EnumSet.of(Form.QUOTED, Form.REMARK)) {
      Notes.Title own = before.last(form);
      boolean hasOwn =
          afterBoard.contains(form)
              ? after.has(form)
              : own != null && own.paragraph() > keyed.paragraph();
      if (keyedOnlyAtHead && hasOwn) {
        return true;
      }
    }
    return keyedOnlyAtHead
        && reading == Reading.CURRENT
        && plain(0, before) != null
        && plain(1, after) != null;
  }
}
