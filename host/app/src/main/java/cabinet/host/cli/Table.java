package cabinet.host.cli;

import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Text;
import cabinet.engine.text.PlainText;
import java.util.ArrayList;
import java.util.List;

/** Lines of text in aligned columns, under headings. */
final class Table {
  private static final int PARAGRAPH_COLUMNS = 76;

  private final StringBuilder text = new StringBuilder();
  private final List<String[]> rows = new ArrayList<>();

  /** Starts a new part, after a blank line. */
  Table heading(String heading) {
    flush();
    text.append(text.length() == 0 ? "" : "\n").append(heading).append('\n');
    return this;
  }

  Table row(String... cells) {
    rows.add(cells);
    return this;
  }

  /** Adds sentences, wrapped to fit a terminal. */
  Table paragraph(String sentences) {
    Text whole = Text.of(sentences, new Box(0, 0, PARAGRAPH_COLUMNS / 2.0, 100), Colour.TEXT);
    whole.wrapped(1).forEach(line -> row(line.text()));
    flush();
    return this;
  }

  private void flush() {
    int[] widths = new int[8];
    for (String[] row : rows) {
      for (int i = 0; i < row.length; i++) {
        widths[i] = Math.max(widths[i], row[i].length());
      }
    }
    for (String[] row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < row.length; i++) {
        line.append("  ")
            .append(PlainText.oneLine(row[i]))
            .append(" ".repeat(widths[i] - row[i].length()));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    rows.clear();
  }

  String text() {
    flush();
    return text.toString();
  }
}
