package cabinet.host.marking;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.host.authoring.Compiled;
import cabinet.host.authoring.Sources;
import cabinet.host.lookup.Activities;
import cabinet.host.process.Children;
import cabinet.host.process.Ending;
import cabinet.host.process.Failure;
import cabinet.host.process.Host;
import cabinet.host.storage.UserFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Marks one activity with some scripts. None of a submission's code runs in this process. */
public final class Marker {
  /** Whatever a submission allocates, the machine goes on. */
  private static final List<String> JAVA_FLAGS = List.of("-Xmx512m");

  private final Host host;
  private final Results results;
  private final List<String> options;
  private final long millis;

  /** Takes the rest of each child's command line, and the time that it has. */
  public Marker(Host host, Results results, List<String> options, long millis) {
    this.host = host;
    this.results = results;
    this.options = options;
    this.millis = millis;
  }

  /**
   * Prints a line for each script and then the total, and returns whether all passed.
   *
   * @throws BadInput if the activity or a script is not there; the results then say so too
   */
  public boolean mark(String word, List<String> scripts) {
    List<Question> questions;
    try (Children children = new Children(host)) {
      closeIfStopped(children);
      questions = Question.allIn(scripts);
      results.expect(questions);
      String ready = prepare(word, children);
      for (int i = 0; ready != null && i < questions.size(); i++) {
        Mark mark = mark(questions.get(i), ready, children);
        results.add(mark);
        host.streams().print(Results.describe(mark));
      }
    } catch (BadInput e) {
      results.failRest(String.valueOf(e.getMessage()));
      throw e;
    } catch (IOException e) {
      String reason = "marking needs a temporary folder and a second JVM: " + e.getMessage();
      results.failRest(reason);
      throw new Failure(reason);
    }
    host.streams().print(results.total());
    for (Question question : questions) {
      if (!Files.exists(question.file())) {
        throw new BadInput(question.flaw());
      }
    }
    return results.allPassed();
  }

  private static void closeIfStopped(Children children) {
    Ending.ifCutShort(exit -> children.close());
  }

  /** Returns the word by which a child finds the activity, or null if it does not compile. */
  private @Nullable String prepare(String word, Children children) throws IOException {
    if (!Activities.isPath(word)) {
      return Activities.entry(host, word, List.of()).id();
    }
    Path path = UserFiles.path(word);
    if (!Files.exists(path)) {
      throw UserFiles.unreadable(word, new NoSuchFileException(word));
    }
    try {
      return Sources.isAt(path)
          ? Compiled.save(new Sources(path).compile(), children.folder())
          : word;
    } catch (BadInput e) {
      results.failRest(String.valueOf(e.getMessage()));
      host.streams().print(String.valueOf(e.getMessage()));
      return null;
    }
  }

  private Mark mark(Question question, String word, Children children) throws IOException {
    if (!question.flaw().isEmpty()) {
      return results.markOf(question, question.flaw(), "", 0);
    }
    question.writeTask(children.task());
    List<String> words = new ArrayList<>(List.of("test", word));
    words.addAll(options);
    long began = System.nanoTime();
    OptionalInt status = children.run(JAVA_FLAGS, words, millis);
    long took = (System.nanoTime() - began) / 1_000_000;
    List<String> first = new ArrayList<>();
    children.readAnswers(answer -> first.add(answer) && answer.equals(Candidate.LOADED));
    for (String answer : first) {
      if (Action.of(answer).is(Candidate.MISUSED)) {
        throw new BadInput(Action.of(answer).text());
      }
    }
    String silence =
        status.isEmpty()
            ? "it timed out: it ran past the time limit of " + millis + " ms"
            : "it ended the process, with exit status " + status.getAsInt();
    String failure = question.judge(children::readAnswers, silence).orElse("");
    return results.markOf(question, failure, children.printed(), took);
  }
}
