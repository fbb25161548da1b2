package cabinet.tools.marking;

import cabinet.api.BadInput;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Adviser;
import cabinet.engine.run.AuthorTrace;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Run;
import cabinet.engine.script.Header;
import cabinet.engine.script.Script;
import cabinet.engine.script.ScriptLine;
import cabinet.engine.script.ScriptReader;
import cabinet.engine.text.PlainText;
import cabinet.system.files.InputFiles;
import cabinet.system.os.ShutdownHook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** One script of a test, which has been read through once to see that it can be a test. */
final class TestScript {
  private final Path file;
  private double points = 1;
  private String flaw = "";

  TestScript(Path file) {
    this.file = file;
    try (ScriptReader reader = open()) {
      points = reader.header().points();
      boolean expects = false;
      for (ScriptLine line = reader.next(); line != null; line = reader.next()) {
        expects |= line.isExpectation() && line.times() > 0;
      }
      flaw = expects ? "" : file + " has no expect line, so it tests nothing";
    } catch (BadInput e) {
      flaw = String.valueOf(e.getMessage());
    }
  }

  /** Returns the scripts that some files and folders stand for, a folder's in order of name. */
  static List<TestScript> allIn(List<String> words) {
    List<TestScript> all = new ArrayList<>();
    for (String word : words) {
      Path path = InputFiles.path(word);
      if (!Files.isDirectory(path)) {
        all.add(new TestScript(path));
        continue;
      }
      try (Stream<Path> listed = Files.list(path)) {
        List<Path> scripts = listed.filter(TestScript::isScript).sorted().toList();
        scripts.forEach(script -> all.add(new TestScript(script)));
        if (scripts.isEmpty()) {
          throw new BadInput(word + " holds no scripts");
        }
      } catch (IOException e) {
        throw InputFiles.unreadable(word, e);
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

  private ScriptReader open() {
    return ScriptReader.ofScript(InputFiles.lines(file));
  }

  Path file() {
    return file;
  }

  double points() {
    return points;
  }

  /** Returns why it cannot be run, which is empty if it can. */
  String flaw() {
    return flaw;
  }

  /**
   * Plays it, and returns why it failed, which is empty if it passed. Its {@code expect} lines are
   * judged here, from the facts that the worker reports, so the activity never sees the answers.
   *
   * @param launcher returns what to start from, given the script's header
   */
  String run(Function<Header, Launch> launcher, Disk disk) {
    String place = file + ", at its start";
    try (ScriptReader reader = open();
        Run run = launcher.apply(reader.header()).start(disk)) {
      Script script = Script.on(run, Adviser.USUAL_MILLIS);
      for (ScriptLine line = reader.next(); line != null; line = reader.next()) {
        place = reader.place(line.number());
        script.line(line);
      }
      place = file + ", at its end";
      run.scene();
      return "";
    } catch (BadInput | ExpectationFailed | ActivityFailure e) {
      return failure(place, e);
    }
  }

  /**
   * Puts what went wrong at a place into words, with the author's own line for a crash or a hang.
   */
  static String failure(String place, RuntimeException problem) {
    if (!(problem instanceof ActivityFailure failure)) {
      return place + ": " + problem.getMessage();
    } else if (failure.kind() == ActivityFailure.Kind.CANCELLED && ShutdownHook.isSignalled()) {
      throw failure;
    }
    return place
        + ": it "
        + PlainText.oneLine("" + failure.getMessage())
        + AuthorTrace.place(failure.origin());
  }
}
