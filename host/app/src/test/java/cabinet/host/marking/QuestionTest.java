package cabinet.host.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuestionTest {
  private static final String SCRIPT = "@points 2.5\n\ngo\n# then\nexpect score > 3\n";

  @TempDir Path folder;

  private Question question(String text) throws IOException {
    return new Question(Files.writeString(folder.resolve("a.script"), text));
  }

  private String verdict(String script, String... answers) throws IOException {
    return question(script)
        .judge(
            reader -> {
              int next = 0;
              while (next < answers.length && reader.test(answers[next])) {
                next++;
              }
            },
            "silence")
        .orElse("passed")
        .replace(folder.resolve("a.script") + ", ", "");
  }

  @Test
  void theCandidateIsNeverToldWhatIsExpected() throws IOException {
    question(SCRIPT).writeTask(folder.resolve("task"));

    assertThat(folder.resolve("task")).hasContent("@points 2.5\ngo\n=\n");
  }

  @Test
  void itPassesOnlyWithTheRightFactsAndEveryAnswer() throws IOException {
    assertThat(verdict(SCRIPT, "loaded", "done", "done", "= {\"score\":4}", "done"))
        .isEqualTo("passed");
    assertThat(verdict(SCRIPT, "loaded", "done", "done", "= {\"score\":3}", "done"))
        .isEqualTo("line 5: expected score to be > 3, but it is 3");
    assertThat(verdict(SCRIPT, "loaded", "done", "done", "done", "done")).startsWith("line 5: ");
    assertThat(verdict(SCRIPT, "loaded", "done", "done", "= {\"score\":4}"))
        .isEqualTo("at its end: silence");
    assertThat(verdict(SCRIPT, "loaded", "done")).isEqualTo("line 3: silence");
    assertThat(verdict(SCRIPT, "failed it crashed")).isEqualTo("at its start: it crashed");
  }

  @Test
  void aLongNumberKeepsEveryDigitOnItsWay() throws IOException {
    String facts = "= {\"seed\":9007199254740993}";

    assertThat(verdict("expect seed 9007199254740993", "done", facts, "done")).isEqualTo("passed");
    assertThat(verdict("expect seed 9007199254740992", "done", facts, "done")).startsWith("line 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "go\n", "# expect score 1\n", "repeat 0 expect score 1\n"})
  void aScriptMustExpectSomething(String text) throws IOException {
    assertThat(question(text).flaw()).endsWith("has no expect line, so it tests nothing");
  }

  @Test
  void aScriptFromWindowsReadsLikeAnyOther() throws IOException {
    byte[] saved = SCRIPT.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16);
    Question question = new Question(Files.write(folder.resolve("b.txt"), saved));

    assertThat(question.flaw()).isEmpty();
    assertThat(question.points()).isEqualTo(2.5);
  }

  @Test
  void aFolderStandsForItsScriptsInOrder() throws IOException {
    for (String name : List.of("b.txt", "a.script", "README", "notes.md", "._a.script", "b.txt~")) {
      Files.writeString(folder.resolve(name), SCRIPT);
    }
    Path empty = Files.createDirectory(folder.resolve("data"));

    assertThat(Question.allIn(List.of(folder.toString())))
        .extracting(question -> question.file().getFileName().toString())
        .containsExactly("a.script", "b.txt");
    assertThatThrownBy(() -> Question.allIn(List.of(empty.toString())))
        .hasMessageEndingWith("holds no scripts");
  }
}
