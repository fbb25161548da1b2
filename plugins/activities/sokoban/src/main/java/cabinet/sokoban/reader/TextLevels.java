package cabinet.sokoban.reader;

import cabinet.sokoban.rules.Level;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Boards in plain text, with anything at all between them. */
final class TextLevels implements LevelFile {
  private final String text;

  /** Where each stretch of the text starts: notes, a board, notes and so on, and then the end. */
  private final int[] bounds;

  private final Titles titles;

  TextLevels(String text) {
    this.text = text;
    IntStream.Builder found = IntStream.builder().add(0);
    Block block = new Block();
    for (Lines lines = new Lines(text, 0, text.length()); lines.advance(); ) {
      if (!block.takes(lines)) {
        block.close(found);
        block = new Block();
      }
    }
    block.close(found);
    bounds = found.add(text.length()).build().toArray();
    titles = new Titles(size(), gap -> new Notes(text, bounds[2 * gap], bounds[2 * gap + 1]));
  }

  /** Lines in a row that look like a board's. */
  private static final class Block {
    private int start = -1;
    private int end;
    private int walledRows;
    private boolean piece;
    private boolean keeper;

    boolean takes(Lines lines) {
      String line = lines.line();
      LineKind kind = LineKind.of(line);
      if (kind == LineKind.MISTYPED && walledRows > 0) {
        // It is left out again unless another row follows.
        keeper |= line.indexOf('@') >= 0;
        piece |= hasAny(line, "@$");
        return true;
      } else if (kind == LineKind.MISTYPED || kind == LineKind.PROSE) {
        return false;
      }
      start = start < 0 ? lines.start() : start;
      end = lines.end();
      if (kind == LineKind.WALLED) {
        walledRows += line.indexOf('|') < 0 ? 1 : 2;
        piece |= hasAny(line, Board.PIECES);
        keeper |= hasAny(line, "@+") && hasAny(line, "$*.");
      }
      return true;
    }

    /** Rules and banners drawn with # have no pieces, or only one row. */
    void close(IntStream.Builder bounds) {
      if (piece && (walledRows > 1 || keeper)) {
        bounds.add(start).add(end);
      }
    }

    private static boolean hasAny(String line, String symbols) {
      for (int i = 0; i < symbols.length(); i++) {
        if (line.indexOf(symbols.charAt(i)) >= 0) {
          return true;
        }
      }
      return false;
    }
  }

  @Override
  public int size() {
    return bounds.length / 2 - 1;
  }

  @Override
  public @Nullable String title(int index) {
    return titles.of(index);
  }

  @Override
  public int line(int index) {
    return Lines.numberAt(text, bounds[2 * index + 1]);
  }

  @Override
  public Level level(int index) {
    return Board.read(text, bounds[2 * index + 1], bounds[2 * index + 2]);
  }
}
