package cabinet.console.cells;

import java.util.Arrays;

/**
 * Remembers what the terminal shows, and computes a short sequence of output that updates it to the
 * next grid.
 */
public final class Differ {
  /** Up to this many changed cells, it also tries writing them one colour at a time. */
  private static final int FEW = 128;

  /**
   * An update of this length or more uses synchronized output (mode 2026), so that it does not
   * tear.
   */
  private static final int LONG = 1024;

  private final Capabilities capabilities;
  private AnsiWriter writer;
  private Grid shown = new Grid(0, 0);
  private int[] changed = new int[0];
  private boolean cursorShown;

  /** Creates a differ whose first update writes every cell. */
  public Differ(Capabilities capabilities) {
    this.capabilities = capabilities;
    writer = new AnsiWriter(capabilities.depth(), capabilities.unicode());
  }

  /** Makes the next update write every cell. */
  public void forget() {
    shown = new Grid(0, 0);
  }

  /**
   * Returns what to write, which is nothing if nothing changed.
   *
   * @param cursor the cell to show the cursor in, or an empty rectangle to hide it
   */
  public String update(Grid next, Rect cursor) {
    if (next.cols() != shown.cols() || next.rows() != shown.rows()) {
      shown = new Grid(next.cols(), next.rows());
      Arrays.fill(shown.glyphs, 0);
      changed = new int[shown.glyphs.length];
      writer = new AnsiWriter(capabilities.depth(), capabilities.unicode());
      writer.out.append("\033[m\033[?25l");
      cursorShown = false;
    }
    int count = takeChanges(next);
    AnsiWriter best = inReadingOrder(count);
    if (count <= FEW) {
      AnsiWriter other = byPaper(count);
      best = other.out.length() < best.out.length() ? other : best;
    }
    StringBuilder out = best.out.insert(0, writer.out);
    if (!cursor.isEmpty()) {
      best.moveTo(cursor.x(), cursor.y());
    }
    if (cursorShown == cursor.isEmpty()) {
      cursorShown = !cursorShown;
      out.append(cursorShown ? "\033[?25h" : "\033[?25l");
    }
    writer = best.fork();
    return out.length() < LONG ? out.toString() : "\033[?2026h" + out + "\033[?2026l";
  }

  private int takeChanges(Grid next) {
    int count = 0;
    for (int row = 0; row < next.rows(); row++) {
      count = takeChanges(next, row * next.cols(), count);
    }
    return count;
  }

  private int takeChanges(Grid next, int rowStart, int found) {
    int count = found;
    int end = rowStart + next.cols();
    boolean blockOverflowed = false;
    for (int at = rowStart; at < end; at++) {
      long old = shown.glyphs[at];
      boolean differs =
          next.glyphs[at] != old
              || next.papers[at] != shown.papers[at]
              || next.inks[at] != shown.inks[at];
      if (!differs && !blockOverflowed) {
        continue;
      }
      // In xterm, block characters overflow their cell by a pixel. The blank cells beside a
      // replaced block are rewritten too, or moving blocks would leave a trail.
      blockOverflowed = differs && old >= '▀' && old <= '▟';
      if (blockOverflowed
          && at > rowStart
          && shown.glyphs[at - 1] == ' '
          && (count == 0 || changed[count - 1] != at - 1)) {
        changed[count++] = at - 1;
      }
      shown.glyphs[at] = next.glyphs[at];
      shown.papers[at] = next.papers[at];
      shown.inks[at] = next.inks[at];
      if (next.glyphs[at] != CellText.TAIL && (differs || old == ' ')) {
        changed[count++] = at;
      }
    }
    return count;
  }

  private AnsiWriter inReadingOrder(int count) {
    AnsiWriter trial = writer.fork();
    for (int i = 0; i < count; i++) {
      write(trial, changed[i]);
    }
    return trial;
  }

  /**
   * Writes the changed cells grouped by background colour, starting with the current one, because
   * setting a colour takes four times as many bytes as moving the cursor.
   */
  private AnsiWriter byPaper(int count) {
    AnsiWriter trial = writer.fork();
    boolean[] done = new boolean[count];
    int first = 0;
    while (first < count) {
      for (int i = first; i < count; i++) {
        if (!done[i] && trial.holds(shown.papers[changed[i]])) {
          write(trial, changed[i]);
          done[i] = true;
        }
      }
      while (first < count && done[first]) {
        first++;
      }
      if (first < count) {
        write(trial, changed[first++]);
      }
    }
    return trial;
  }

  private void write(AnsiWriter trial, int at) {
    trial.moveTo(at % shown.cols(), at / shown.cols());
    trial.write(shown, at);
  }
}
