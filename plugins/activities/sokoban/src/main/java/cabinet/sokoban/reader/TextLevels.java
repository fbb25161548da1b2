package cabinet.sokoban.reader;

import cabinet.sokoban.rules.Level;
import org.jspecify.annotations.Nullable;

/** Boards in plain text, with anything at all between them. */
final class TextLevels implements LevelFile {
  private final String text;
  private final Reading reading;

  /** Where each stretch of the text starts: notes, a board, notes and so on, and then the end. */
  private final int[] bounds;

  private final Titles titles;

  TextLevels(String text, Reading reading) {
    this.text = text;
    this.reading = reading;
    bounds = BoardFinder.bounds(text, reading);
    titles =
        new Titles(size(), gap -> new Notes(text, bounds[2 * gap], bounds[2 * gap + 1]), reading);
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
    return Board.read(text, bounds[2 * index + 1], bounds[2 * index + 2], reading);
  }
}
