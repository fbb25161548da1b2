package cabinet.engine.facts;

import cabinet.api.BadInput;
import cabinet.engine.picture.PictureFact;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The name of a fact in a script, such as {@code snake[0]} or {@code :texts.length}. */
public final class FactPath {
  private final String path;
  private final @Nullable PictureFact picture;
  private final int endOfPicture;

  private FactPath(String path) {
    this.path = path;
    if (path.startsWith(":")) {
      int bracket = path.contains(")") ? path.indexOf(')') + 1 : path.length();
      endOfPicture = path.contains("(") ? bracket : FactSheet.endOfName(path, 0);
      picture = new PictureFact(path.substring(0, endOfPicture));
    } else {
      endOfPicture = 0;
      picture = null;
    }
  }

  /**
   * Reads the path that some text starts with. It ends at the first space outside the brackets of a
   * picture's fact.
   *
   * @throws BadInput if it names a fact of the picture wrongly
   */
  static FactPath first(String text) {
    int end = 0;
    boolean inBrackets = false;
    while (end < text.length() && (inBrackets || !Character.isWhitespace(text.charAt(end)))) {
      char next = text.charAt(end++);
      inBrackets = text.startsWith(":") && (next == '(' || (inBrackets && next != ')'));
    }
    return new FactPath(text.substring(0, end));
  }

  /** Reads paths with spaces between them, as {@link #first} does one. */
  public static List<FactPath> all(String text) {
    List<FactPath> paths = new ArrayList<>();
    for (String rest = text.strip(); !rest.isEmpty(); ) {
      FactPath next = first(rest);
      paths.add(next);
      rest = rest.substring(next.path.length()).strip();
    }
    return paths;
  }

  /** Returns whether it is the whole of one fact of the picture, such as {@code :hue}. */
  boolean isPicture(String name) {
    return picture != null && picture.name().equals(name) && endOfPicture == path.length();
  }

  /** Returns its value, or throws as {@link FactSheet#at} does. */
  public @Nullable Object in(Observed observed) {
    return picture == null
        ? observed.facts().at(path)
        : FactSheet.follow(picture.in(observed.scene(), observed.title()), path, endOfPicture);
  }

  @Override
  public String toString() {
    return path;
  }
}
