package cabinet.sokoban.reader;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The possible titles in the text between two boards, before the first, or after the last. */
final class Notes {
  /** The ways to write a title, strongest first. */
  enum Form {
    KEYED,
    QUOTED,
    REMARK
  }

  /** A title, and how many blank lines of these notes stand above it. */
  record Title(String text, int paragraph) {}

  private static final List<String> COLLECTION_KEYS =
      List.of("collection:", "description:", "copyright:");

  private final Map<Form, Title> first = new EnumMap<>(Form.class);
  private final Map<Form, Title> last = new EnumMap<>(Form.class);
  private final String source;
  private final int start;
  private final int end;
  private int blanks;
  private boolean describesCollection;

  Notes(String text, int from, int to) {
    source = text;
    start = from;
    end = to;
    for (Lines lines = new Lines(text, from, to); lines.advance(); ) {
      read(lines.line().strip());
    }
  }

  private void read(String line) {
    boolean remark = line.startsWith(";");
    int from = 0;
    while (line.startsWith(";", from)) {
      from++;
    }
    String words = line.substring(from).strip();
    for (String key : COLLECTION_KEYS) {
      describesCollection |= Lines.hasKey(words, key);
    }
    int closing =
        words.startsWith("'") || words.startsWith("\"") ? words.lastIndexOf(words.charAt(0)) : 0;
    if (line.isEmpty()) {
      blanks++;
    } else if (Lines.hasKey(words, "title:")) {
      add(Form.KEYED, words.substring("title:".length()));
    } else if (closing > 0 && (!remark || closing == words.length() - 1)) {
      add(Form.QUOTED, words.substring(1, closing));
    } else if (remark && !Lines.hasKey(words, "author:") && LineKind.of(words) != LineKind.BARE) {
      add(Form.REMARK, words);
    }
  }

  private void add(Form form, String text) {
    if (!text.isBlank()) {
      Title title = new Title(text.strip(), blanks);
      first.putIfAbsent(form, title);
      last.put(form, title);
    }
  }

  boolean has(Form form) {
    return first.containsKey(form);
  }

  /** The title of that form that is nearest to the board above. */
  @Nullable Title first(Form form) {
    return first.get(form);
  }

  /** The one nearest to the board below. */
  @Nullable Title last(Form form) {
    return last.get(form);
  }

  /** The weakest form, which is only looked for when a level has no other. */
  PlainTitle plain() {
    return new PlainTitle(source, start, end);
  }

  /** Whether the notes have a field that a collection has, and a level seldom does. */
  boolean describesCollection() {
    return describesCollection;
  }

  /** Whether the first "Title:" could be the collection's, with no other for the first level. */
  boolean hasOneKeyedTitle() {
    return has(Form.KEYED) && Objects.equals(first(Form.KEYED), last(Form.KEYED));
  }

  /** How many more blank lines stand below the title of a form than above it. */
  int nearnessToBoardAbove(Form form) {
    Title title = first(form);
    return title == null ? 0 : blanks - 2 * title.paragraph();
  }

  boolean touchesBoardAbove(Form form) {
    Title title = first(form);
    return title != null && title.paragraph() == 0;
  }

  boolean touchesBoardBelow(Form form) {
    Title title = last(form);
    return title != null && title.paragraph() == blanks;
  }
}
