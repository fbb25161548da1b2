package cabinet.pixelart.files;

import cabinet.api.BadInput;
import cabinet.pixelart.picture.Codes;
import cabinet.pixelart.picture.Grid;
import cabinet.pixelart.picture.Palette;
import cabinet.pixelart.picture.Picture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Reads and writes patterns: a line for each row, and a character for each square. */
public final class PatternFile {
  private PatternFile() {}

  /**
   * Reads a pattern in the codes of a palette.
   *
   * @throws BadInput naming the file, the line and the culprit
   */
  public static Picture read(String file, String text, String paletteFile, Palette palette) {
    Lines lines = new Lines(file, text);
    if (!lines.next()) {
      throw new BadInput(file + " is empty: a pattern needs a line for each row of squares");
    }
    int top = lines.number();
    int width = 0;
    List<String> rows = new ArrayList<>();
    do {
      if (lines.number() - top >= Grid.LIMIT) {
        throw lines.fault("too many rows: " + Grid.TOO_BIG);
      }
      rows.addAll(Collections.nCopies(lines.number() - top - rows.size(), ""));
      String row = row(lines, paletteFile, palette);
      rows.add(row);
      width = Math.max(width, row.length());
    } while (lines.next());
    List<String> padded = new ArrayList<>();
    for (String row : rows) {
      padded.add(row + " ".repeat(width - row.length()));
    }
    return new Picture(new Grid(padded), palette);
  }

  /** Returns the text of a picture's pattern. */
  public static String write(Picture picture) {
    StringBuilder text = new StringBuilder();
    picture.pattern().forEach(row -> text.append(row.stripTrailing()).append('\n'));
    return text.toString();
  }

  private static String row(Lines lines, String paletteFile, Palette palette) {
    String text = lines.text();
    if (text.codePointCount(0, text.length()) > Grid.LIMIT) {
      throw lines.fault("the row is too long: " + Grid.TOO_BIG);
    }
    StringBuilder squares = new StringBuilder();
    for (int code : text.codePoints().toArray()) {
      Optional<Palette.Entry> entry = palette.find(code);
      if (entry.isPresent()) {
        squares.append(entry.get().square());
      } else if (Character.isSpaceChar(code)) {
        squares.append(Grid.EMPTY);
      } else {
        String cause =
            Codes.isVisible(code)
                ? "the code "
                    + Codes.quoted(code)
                    + " is not in "
                    + paletteFile
                    + " ("
                    + palette.summary()
                    + ")"
                : Codes.quoted(code) + " cannot be a code; an empty square is a space";
        throw lines.fault(squares.length() + 1, cause);
      }
    }
    return squares.toString();
  }
}
