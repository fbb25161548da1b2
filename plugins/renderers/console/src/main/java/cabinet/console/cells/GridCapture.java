package cabinet.console.cells;

/** Converts a grid to lines of text, for a screen capture. */
public final class GridCapture {
  private GridCapture() {}

  /** Returns its characters, with no spaces at the end of a line. */
  public static String text(Grid grid) {
    StringBuilder lines = new StringBuilder();
    for (int y = 0; y < grid.rows(); y++) {
      StringBuilder line = new StringBuilder();
      for (int x = 0; x < grid.cols(); x++) {
        CellText.append(line, grid.glyph(x, y), true);
      }
      lines.append(line.toString().stripTrailing()).append('\n');
    }
    return lines.toString();
  }

  /** Returns it with 24-bit colour codes. Each line sets its own colours, and resets them. */
  public static String ansi(Grid grid) {
    StringBuilder lines = new StringBuilder();
    for (int y = 0; y < grid.rows(); y++) {
      AnsiWriter writer = new AnsiWriter(ColourDepth.TRUE, true);
      for (int x = 0; x < grid.cols(); x++) {
        writer.write(grid, y * grid.cols() + x);
      }
      lines.append(writer.out).append("\033[0m\n");
    }
    return lines.toString();
  }
}
