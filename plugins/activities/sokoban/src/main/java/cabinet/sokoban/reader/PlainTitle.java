package cabinet.sokoban.reader;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The title that is only a line of text, as in the {@code .sok} format: the last one above a board,
 * unless it is prose, a credit, a solution or the value of a field.
 */
final class PlainTitle {
  private static final int LONGEST = 80;
  private static final int MOST_WORDS = 12;

  /** With this many words, a line that ends in a full stop is a sentence. */
  private static final int SENTENCE_WORDS = 5;

  private static final Pattern FIELD = Pattern.compile("\\p{L}[\\p{L}'/ -]{0,30}:(\\s.*)?");
  private static final Pattern KNOWN_FIELD =
      Pattern.compile(
          "(?i)[\\p{L}'/ -]{0,20}\\b(title|authors?|comments?|date|id|e-?mail|copyright|collection"
              + "|set|description|notes?|moves|pushes|boxes|size|website|homepage|url|blog"
              + "|licen[cs]e|difficulty|time|solver|optimizer|source|version)\\b[\\p{L} -]{0,20}:.*");
  private static final Pattern REMARK =
      Pattern.compile(
          "(?i)(;|//|::|\\(c\\)|©|copyright\\b|https?:|www\\.).*|(?-i:by|(?:Made|Created|Designed) by) .*");
  private static final Pattern SOLUTION_HEADING =
      Pattern.compile("(?i)((best|my) )?(solution|saved ?game|snapshot)s?\\b\\s*+([^\\p{L}].*)?");

  /** A solution ends in a push, which tells "Dull" and "L2" from one. */
  private static final Pattern STEPS =
      Pattern.compile(
          "(?!\\p{Lu}\\p{Ll}{2,5}$)[\\d() ]*+[lurdLURD][lurdLURD\\d()*\\[\\] ]*+(?<!\\d)");

  private static final Pattern COLUMN_RULER =
      Pattern.compile("(?i)(a ?b ?c ?d ?e|(0 ?)?1 ?2 ?3 ?4 ?5)[\\p{Alnum} ]*+");

  /** The last paragraph of the notes. */
  private final List<String> paragraph = new ArrayList<>();

  private boolean touchesBoardAbove = true;
  private boolean touchesBoardBelow;

  /** The line before that paragraph. */
  private String before = "";

  PlainTitle(String text, int from, int to) {
    for (Lines lines = new Lines(text, from, to); lines.advance(); ) {
      String line = lines.line().strip();
      if (line.isEmpty() || lines.isCommentBlock()) {
        touchesBoardAbove &= !paragraph.isEmpty();
        touchesBoardBelow = false;
      } else if (line.codePoints().anyMatch(Character::isLetterOrDigit)) {
        if (!touchesBoardBelow && !paragraph.isEmpty()) {
          before = paragraph.get(paragraph.size() - 1);
          paragraph.clear();
          touchesBoardAbove = false;
        }
        paragraph.add(line);
        touchesBoardBelow = true;
      }
    }
  }

  /** Whether the text hangs from the board above, and stands clear of the one below. */
  boolean trailsBoardAbove() {
    return touchesBoardAbove && !touchesBoardBelow;
  }

  @Nullable String text() {
    for (int i = paragraph.size() - 1; i >= 0; i--) {
      String line = paragraph.get(i);
      if (line.length() > LONGEST) {
        return null;
      } else if (!isAside(line) && !(i > 0 && FIELD.matcher(line).matches())) {
        String above = i > 0 ? paragraph.get(i - 1) : "";
        return isSolution(line, i > 0 ? above : before) || isProse(line, above) ? null : line;
      }
    }
    return null;
  }

  /** A line that may stand between a title and its board. */
  private static boolean isAside(String line) {
    return KNOWN_FIELD.matcher(line).matches()
        || REMARK.matcher(line).matches()
        || COLUMN_RULER.matcher(line).matches();
  }

  private static boolean isSolution(String line, String above) {
    // Some collections letter their levels, and so have an L and a D.
    boolean steps = line.length() > 1 || SOLUTION_HEADING.matcher(above).matches();
    return SOLUTION_HEADING.matcher(line).matches() || (steps && STEPS.matcher(line).matches());
  }

  private static boolean isProse(String line, String above) {
    int words = line.split("\\s+", -1).length;
    boolean stops = line.endsWith(".") && !line.endsWith("..");
    boolean lowerCase = Character.isLowerCase(line.charAt(0));
    boolean runsOn =
        above.endsWith(":")
            || above.endsWith(",")
            || (!above.isEmpty() && words > 1 && stops)
            || (above.length() > LONGEST / 2 && (lowerCase || stops));
    return runsOn
        || words > MOST_WORDS
        || (stops && words >= SENTENCE_WORDS)
        || line.endsWith(",")
        || (line.endsWith(":") && words > 2);
  }
}
