package cabinet.sokoban.reader;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.sokoban.Boards;
import cabinet.sokoban.rules.BadLevelException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ReaderPropertiesTest {
  private static final Pattern RUN = Pattern.compile("(.)\\1+");
  private static final List<UnaryOperator<String>> SPELLINGS =
      List.of(
          row -> row,
          row -> row.replace(' ', '_'),
          row -> row.replace('@', 'p').replace('+', 'P').replace('$', 'b').replace('*', 'B'),
          row -> "\t" + row + "  ",
          row -> "> " + row,
          row -> shortened(row.replace(' ', '-')));
  private static final List<String> NOTES =
      List.of("", "// a note", "Author: Someone", "Comment: fine", "#7 of 9", "ullDRR", "2026");

  private static String shortened(String text) {
    return RUN.matcher(text)
        .replaceAll(run -> Matcher.quoteReplacement(run.group().length() + run.group(1)));
  }

  private static <T> T any(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  @Test
  void collectionsReadBackHoweverTheyAreWritten() {
    Random random = new Random(2);
    for (int round = 0; round < 300; round++) {
      boolean titlesFirst = random.nextBoolean();
      String form = any(random, List.of("Title: No. ?", "; No. ?", "'No. ?'"));
      List<List<String>> boards = new ArrayList<>();
      List<String> lines = new ArrayList<>();
      for (int i = random.nextInt(4); i >= 0; i--) {
        String title = form.replace("?", Integer.toString(boards.size()));
        List<String> board = Boards.random(random).board();
        boards.add(board);
        lines.add(titlesFirst ? title : any(random, NOTES));
        lines.addAll(board.stream().map(any(random, SPELLINGS)).toList());
        lines.add(titlesFirst ? any(random, NOTES) : title);
        lines.add("");
      }
      String text = String.join(any(random, List.of("\n", "\r\n", "\r")), lines);
      LevelFile file = LevelFile.read(text);
      assertThat(file.size()).as(text).isEqualTo(boards.size());
      for (int i = 0; i < file.size(); i++) {
        assertThat(file.level(i).rows()).as(text).isEqualTo(boards.get(i));
        assertThat(file.title(i)).as(text).isEqualTo("No. " + i);
      }
    }
  }

  @Test
  void aRunLengthBoardMayBeWrappedAtAnyWidth() {
    Random random = new Random(5);
    for (int round = 0; round < 500; round++) {
      List<String> board = Boards.random(random).board();
      String line = shortened(String.join("|", board).replace(' ', '-'));
      String wrapped = line.replaceAll(".{" + (8 + random.nextInt(30)) + "}", "$0\n").strip();
      LevelFile file = LevelFile.read("1\n" + wrapped + "\n\n#2\n" + wrapped);
      assertThat(file.size()).as(wrapped).isEqualTo(2);
      assertThat(file.level(0).rows()).as(wrapped).isEqualTo(board);
      assertThat(file.title(1)).as(wrapped).isEqualTo("#2");
    }
  }

  @Test
  void aDamagedFileGivesLevelsOrAMessage() {
    List<String> samples =
        List.of(
            "Title: A\n#####\n#@$.#\n#####\nComment:\nx\nComment-End:\n\n; 2\n5#|#pb.#|2(2#)#\n",
            "<?xml version='1.0'?><!DOCTYPE a [<!ENTITY e 'f'>]><a><Level Id='1'><L>#####</L>"
                + "<L>#@$.#</L><L>#####</L></Level></a>");
    Random random = new Random(3);
    int levels = 0;
    int messages = 0;
    for (int round = 0; round < 3000; round++) {
      try {
        LevelFile file = LevelFile.read(damaged(random, any(random, samples)));
        for (int i = 0; i < file.size(); i++) {
          assertThat(file.title(i)).isNotEqualTo("");
          assertThat(file.level(i).boxCount()).isPositive();
          levels++;
        }
      } catch (BadLevelException e) {
        assertThat(e.getMessage()).matches("(?s)(it|its|in its) .+");
        messages++;
      }
    }
    assertThat(List.of(levels, messages)).allMatch(count -> count > 300);
  }

  @Test
  void damagedLurdGivesStepsOrAMessage() {
    Random random = new Random(4);
    for (int round = 0; round < 3000; round++) {
      String text = damaged(random, "2(u3(dL)) rrU 4l");
      try {
        String steps = Lurd.steps(text);
        assertThat(steps).matches("[lurdLURD]*");
        assertThat(steps.length() > 500 ? steps : Lurd.steps(shortened(steps))).isEqualTo(steps);
      } catch (IllegalArgumentException e) {
        assertThat(e).as(text).isExactlyInstanceOf(IllegalArgumentException.class);
        assertThat(e.getMessage()).isNotBlank();
      }
    }
  }

  private static String damaged(Random random, String sample) {
    String junk = "#@$.*-|()09 \t\n\r;'\"<>&/[]lb\0\u00e9\ud83d";
    StringBuilder text = new StringBuilder(sample);
    for (int edits = 1 + random.nextInt(3); edits > 0 && !text.isEmpty(); edits--) {
      int at = random.nextInt(text.length());
      switch (random.nextInt(7)) {
        case 0 -> text.setLength(at);
        case 1, 2 -> text.deleteCharAt(at);
        default -> text.insert(at, junk.charAt(random.nextInt(junk.length())));
      }
    }
    return text.toString();
  }
}
