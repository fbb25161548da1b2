package cabinet.host.marking;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.engine.facts.Expectation;
import cabinet.engine.facts.FactSheet;
import cabinet.engine.facts.Json;
import cabinet.engine.facts.JsonReader;
import cabinet.engine.facts.Unmet;
import cabinet.engine.script.Script;
import cabinet.engine.script.SetUp;
import cabinet.host.storage.Lines;
import cabinet.host.storage.UserFiles;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One script. Its {@code expect} lines are judged in this process, from facts that a child reports,
 * so the activity's process never holds the answers and has no verdict to forge.
 */
final class Question {
  private final Path file;
  private final SetUp setUp = new SetUp();
  private String flaw = "";

  /** Reads the set-up. A script that cannot be a test is one with a {@link #flaw}. */
  Question(Path file) {
    this.file = file;
    AtomicBoolean expects = new AtomicBoolean();
    try (Lines lines = Lines.of(file)) {
      boolean top = true;
      for (String line; (line = lines.next()) != null; ) {
        String whole = line;
        top &= Script.isEmpty(line) || SetUp.covers(line);
        if (top && SetUp.covers(line)) {
          lines.blame(() -> setUp.line(whole));
        } else if (!Script.isEmpty(line)) {
          lines.blame(() -> expects.compareAndSet(false, expectation(whole) != null));
        }
      }
      flaw = expects.get() ? "" : file + " has no expect line, so it tests nothing";
    } catch (BadInput e) {
      flaw = String.valueOf(e.getMessage());
    }
  }

  /** Returns the scripts that some files and folders stand for, a folder's in order of name. */
  static List<Question> allIn(List<String> words) {
    List<Question> all = new ArrayList<>();
    for (String word : words) {
      Path path = UserFiles.path(word);
      if (!Files.isDirectory(path)) {
        all.add(new Question(path));
        continue;
      }
      try (Stream<Path> listed = Files.list(path)) {
        List<Path> scripts = listed.filter(Question::isScript).sorted().toList();
        scripts.forEach(script -> all.add(new Question(script)));
        if (scripts.isEmpty()) {
          throw new BadInput(word + " holds no scripts");
        }
      } catch (IOException e) {
        throw UserFiles.unreadable(word, e);
      }
    }
    return all;
  }

  private static boolean isScript(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return Files.isRegularFile(file)
        && !name.matches(
            "(?s)(\\.|readme).*|.*(~|\\.(md|java|json|xml))|thumbs\\.db|desktop\\.ini");
  }

  private static @Nullable String expectation(String line) {
    Script.Repeat repeat = Script.Repeat.of(line);
    return repeat.times() > 0 && repeat.line().is("expect") ? repeat.line().text() : null;
  }

  Path file() {
    return file;
  }

  double points() {
    return setUp.points();
  }

  /** Returns why it cannot be run, which is empty if it can. */
  String flaw() {
    return flaw;
  }

  /** Writes it for a {@link Candidate}, with a request for the facts in place of each expect. */
  void writeTask(Path task) throws IOException {
    try (Lines lines = Lines.of(file);
        Writer out = Files.newBufferedWriter(task)) {
      for (String line; (line = lines.next()) != null; ) {
        if (!Script.isEmpty(line)) {
          out.write((expectation(line) == null ? Json.oneLine(line) : Candidate.FACTS) + "\n");
        }
      }
    }
  }

  /**
   * Goes through the script beside a candidate's answers, and returns the first failure.
   *
   * @param silence what it means if the answers stop early
   */
  Optional<String> judge(Consumer<Predicate<String>> answers, String silence) {
    try (Lines lines = Lines.of(file)) {
      Judge judge = new Judge(lines);
      answers.accept(judge::take);
      if (!judge.finished) {
        judge.fail(silence);
      }
      return Optional.empty();
    } catch (Unmet | BadInput e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  private static FactSheet facts(String json) {
    FactSheet facts = new FactSheet();
    if (JsonReader.read(json) instanceof Map<?, ?> values) {
      values.forEach((name, value) -> facts.put(String.valueOf(name), value));
    }
    return facts;
  }

  /** Keeps to the line that is to be answered next, which is none at the start and at the end. */
  private final class Judge {
    private final Lines lines;
    private @Nullable String line;
    private boolean begun;
    private boolean finished;

    Judge(Lines lines) {
      this.lines = lines;
    }

    boolean take(String answer) {
      Action said = Action.of(answer);
      if (said.is(Candidate.FAILED)) {
        fail(said.text());
      } else if (said.is(Candidate.LOADED)) {
        return true;
      } else if (begun && line == null) {
        finished = true;
        return false;
      }
      String expected = line == null ? null : expectation(line);
      if (expected != null) {
        lines.blame(() -> Expectation.check(expected, facts(said.text())));
      }
      do {
        line = lines.next();
      } while (line != null && (Script.isEmpty(line) || (!begun && SetUp.covers(line))));
      begun = true;
      return true;
    }

    void fail(String reason) {
      if (line == null) {
        throw new Unmet(file + (begun ? ", at its end: " : ", at its start: ") + reason);
      }
      lines.blame(
          () -> {
            throw new Unmet(reason);
          });
    }
  }
}
