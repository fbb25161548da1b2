package cabinet.sokoban;

import cabinet.sokoban.rules.Level;
import cabinet.sokoban.rules.Par;
import org.jspecify.annotations.Nullable;

/** A level with its number, from 1, among so many. Only bundled levels have a par. */
record Puzzle(Level level, int number, int count, @Nullable String title, @Nullable Par par) {
  /** A few words that say which level this is. */
  String caption() {
    String place = "Level " + number + " of " + count;
    if (title == null || title.equals(Integer.toString(number))) {
      return place;
    }
    return count == 1 ? title : place + ": " + title;
  }
}
