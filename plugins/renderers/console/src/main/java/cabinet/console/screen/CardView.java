package cabinet.console.screen;

import cabinet.api.scene.Box;
import cabinet.api.scene.Card;
import cabinet.console.cells.CellText;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import cabinet.console.cells.TerminalTheme;
import cabinet.console.stage.StagePainter;
import cabinet.console.stage.Viewport;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Measures and draws the content of one card at a given width. A compact figure or meter has its
 * label on the same line.
 */
final class CardView {
  private static final int LEAST_BAR = 5;

  /** Room for a meter's text, so that the bar does not grow as "10 s" becomes "9 s". */
  private static final int METER_TEXT = 4;

  private final Card card;
  private final boolean compact;
  private final int width;
  private final int height;
  private final boolean oneLine;
  private List<String> lines = List.of();
  private @Nullable ButtonRows buttonRows;

  CardView(Card card, boolean compact, int zoom, int width, int mostHeight) {
    this.card = card;
    this.compact = compact;
    this.width = width;
    int label = card.label().isEmpty() ? 0 : CellText.width(card.label()) + 1;
    if (card instanceof Card.Figure figure) {
      lines = CellText.wrap(figure.text(), width);
      oneLine = compact && lines.size() < 2 && label + CellText.width(figure.text()) <= width;
      height = Math.max(1, lines.size());
    } else if (card instanceof Card.Meter meter) {
      int least = LEAST_BAR + textWidth(meter);
      oneLine = compact && label + least <= width;
      height = least <= width ? 1 : 2;
    } else {
      oneLine = false;
      height = Math.max(1, measure(zoom, mostHeight));
    }
  }

  private int measure(int zoom, int mostHeight) {
    if (card instanceof Card.Preview preview) {
      Box box = preview.stage().box();
      double fits = Viewport.scaleFor(preview.stage(), box, width, Math.max(1, mostHeight));
      return Viewport.rows(box, Math.min(fits, zoom * Viewport.FULL_SIZE));
    }
    if (card instanceof Card.Buttons buttons) {
      buttonRows = new ButtonRows(buttons.buttons(), width);
      return buttonRows.height();
    }
    lines = noteLines(((Card.Note) card).text());
    return lines.size();
  }

  int height() {
    return height;
  }

  /**
   * Returns whether the label shares a line with the value, so that no heading is needed in the
   * border.
   */
  boolean isOneLine() {
    return oneLine;
  }

  String heading() {
    return oneLine ? "" : card.label();
  }

  int ground(TerminalTheme theme) {
    return card instanceof Card.Preview && !compact ? theme.stage : theme.background;
  }

  /** Returns the row of its button that has the focus, or -1. */
  int focusRow(CellContext context) {
    return buttonRows == null ? -1 : buttonRows.focusRow(context);
  }

  void draw(CellContext context, Rect area) {
    Rect rest = area;
    if (oneLine && !card.label().isEmpty()) {
      int x = context.left(area, card.label(), context.theme.muted) + 1;
      rest = new Rect(x, area.y(), area.right() - x, 1);
    }
    if (card instanceof Card.Figure figure) {
      for (int i = 0; i < lines.size(); i++) {
        context.right(rest.row(i), lines.get(i), context.theme.rgb(figure.colour()) | Grid.BOLD);
      }
    } else if (card instanceof Card.Meter meter) {
      meter(context, rest, meter);
    } else if (card instanceof Card.Preview preview) {
      Viewport viewport = Viewport.fitted(preview.stage(), preview.stage().box(), area);
      new StagePainter(viewport, context.theme, ground(context.theme), true)
          .paint(preview.stage(), context.grid);
    } else if (card instanceof Card.Note note) {
      note(context, area, context.theme.rgb(note.colour()));
    } else if (buttonRows != null) {
      buttonRows.draw(context, area, false);
    }
  }

  /** Draws a meter's bar, and its text at the right of the last row. */
  static void meter(CellContext context, Rect area, Card.Meter meter) {
    int length = area.height() > 1 ? area.width() : area.width() - textWidth(meter);
    int halves = (int) Math.ceil(meter.share() * length * 2);
    int ink = context.theme.rgb(meter.colour());
    for (int x = 0; x < length; x++) {
      boolean full = 2 * x < halves;
      char glyph = context.theme.plain ? (full ? '█' : '░') : halves == 2 * x + 1 ? '╸' : '━';
      context.grid.put(area.x() + x, area.y(), glyph, full ? ink : context.theme.line, Grid.KEEP);
    }
    context.right(area.row(area.height() - 1), meter.text(), context.theme.text | Grid.BOLD);
  }

  /** Returns the width of a meter's text and the space before it. */
  static int textWidth(Card.Meter meter) {
    return meter.text().isEmpty() ? 0 : Math.max(METER_TEXT, CellText.width(meter.text())) + 1;
  }

  private void note(CellContext context, Rect area, int ink) {
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      int tab = line.indexOf('\t');
      context.left(area.row(i), tab < 0 ? line : line.substring(0, tab), ink);
      context.right(area.row(i), tab < 0 ? "" : line.substring(tab + 1), ink);
    }
  }

  /** Wraps a note. What follows a tab joins the last line before it if there is room. */
  private List<String> noteLines(String text) {
    List<String> wrapped = new ArrayList<>();
    for (String line : text.split("\n", -1)) {
      int tab = line.indexOf('\t');
      String start = tab < 0 ? line : line.substring(0, tab);
      wrapped.addAll(start.isEmpty() ? List.of("") : CellText.wrap(start, width));
      for (String end : CellText.wrap(tab < 0 ? "" : line.substring(tab + 1), width)) {
        String last = wrapped.get(wrapped.size() - 1);
        if (last.indexOf('\t') < 0 && CellText.width(last) + 1 + CellText.width(end) <= width) {
          wrapped.set(wrapped.size() - 1, last + "\t" + end);
        } else {
          wrapped.add("\t" + end);
        }
      }
    }
    return wrapped;
  }
}
