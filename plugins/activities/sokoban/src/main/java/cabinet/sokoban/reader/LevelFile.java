package cabinet.sokoban.reader;

import cabinet.sokoban.rules.BadLevelException;
import cabinet.sokoban.rules.Level;
import org.jspecify.annotations.Nullable;

/**
 * The levels of one file, by index from 0. A board is only read when it is asked for, so a bad one
 * keeps its place and spoils no other, and run lengths cannot swell a file in memory.
 */
public interface LevelFile {
  /**
   * Reads plain text or XML, told apart by content.
   *
   * @throws BadLevelException if it holds no level, or its XML is broken
   */
  static LevelFile read(String text) {
    return read(text, Reading.CURRENT);
  }

  /** The same, by the rules of some release. */
  static LevelFile read(String text, Reading reading) {
    LevelFile file =
        XmlLevels.isXml(text) ? new XmlLevels(text, reading) : new TextLevels(text, reading);
    if (file.size() == 0) {
      throw new BadLevelException(
          "it holds no Sokoban level (rows of # for walls, @ the keeper, $ boxes and . goals)");
    }
    return file;
  }

  int size();

  @Nullable String title(int index);

  /** The line of the file, from 1, where the level starts. */
  int line(int index);

  /**
   * One level.
   *
   * @throws BadLevelException if it cannot be played
   */
  Level level(int index);
}
