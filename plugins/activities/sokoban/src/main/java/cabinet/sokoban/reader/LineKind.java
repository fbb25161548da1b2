package cabinet.sokoban.reader;

import java.util.regex.Pattern;

/** Whether a line of a text file could be part of a board. */
enum LineKind {
  /** A row with a wall in it. */
  WALLED,
  /** A row of floor or scenery alone. */
  BARE,
  /** A row but for a stray character or two, if rows stand above and below it. */
  MISTYPED,
  PROSE;

  private static final int MOST_STRAYS = 2;

  /** Headings such as "1)", "(1)" and "## 1 ##". */
  private static final Pattern NUMBERED = Pattern.compile("\\s*+(\\(?\\d++\\)|#++ ++\\d++ ++#++)");

  static LineKind of(String line) {
    int walls = 0; // Each run of # is one.
    boolean counted = false;
    boolean wordy = false;
    int strays = 0;
    char first = ' ';
    char last = ' ';
    for (int i = 0; i < line.length(); i++) {
      char symbol = line.charAt(i);
      if (RunLengths.isDigit(symbol) || symbol == '(' || symbol == ')') {
        counted = true;
      } else if (symbol != '|' && Board.FLOOR.indexOf(symbol) < 0) {
        walls += symbol == '#' && (i == 0 || line.charAt(i - 1) != '#') ? 1 : 0;
        wordy |= Character.isLetter(symbol);
        strays += symbol != '#' && Board.PIECES.indexOf(symbol) < 0 ? 1 : 0;
        first = first == ' ' ? symbol : first;
        last = symbol;
      }
    }
    if (line.isEmpty()
        || RunLengths.isDigit(line.charAt(line.length() - 1))
        || (counted && NUMBERED.matcher(line).matches())) {
      return PROSE;
    }
    if (strays > 0) {
      return strays <= MOST_STRAYS && first == '#' && (last == '#' || walls > 1) ? MISTYPED : PROSE;
    }
    // Headings such as "#2." and "# B" use a row's characters, but do not end as a row does.
    boolean endsWell = last == '#' || last == '*' || last == ' ';
    if (walls > 0) {
      return endsWell || !(counted || wordy) ? WALLED : PROSE;
    }
    return wordy || (counted && !endsWell) ? PROSE : BARE;
  }
}
