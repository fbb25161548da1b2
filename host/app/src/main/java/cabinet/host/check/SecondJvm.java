package cabinet.host.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Activity;
import cabinet.engine.facts.Json;
import cabinet.host.lookup.Activities;
import cabinet.host.process.Children;
import cabinet.host.process.Failure;
import cabinet.host.process.Host;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** Both ends of playing the {@link Trail}s again in a child process. */
public final class SecondJvm {
  private static final String READY = "ready";
  private static final String DONE = "done";

  private SecondJvm() {}

  /** Turkish has its own capital I, and Egyptian Arabic its own digits. */
  private static List<String> otherLocale() {
    return Locale.getDefault().getLanguage().equals("tr")
        ? List.of("-Duser.language=en", "-Duser.country=US")
        : List.of(
            "-Duser.language=tr",
            "-Duser.country=TR",
            "-Duser.language.format=ar",
            "-Duser.country.format=EG",
            "-Duser.timezone=Asia/Kathmandu");
  }

  /** Has a child load the activity that a word names, and follow the trails in its task. */
  static Optional<Finding> compare(Children children, String word, long millis) throws IOException {
    OptionalInt status = children.run(otherLocale(), List.of("check", word), millis);
    List<String> answers = new ArrayList<>();
    children.readAnswers(answers::add);
    if (!answers.remove(READY)) {
      throw new Failure("a second JVM could not load the activity: " + children.printed());
    } else if (!answers.remove(DONE)) {
      return Optional.of(Trail.differs(status.isEmpty() ? "it hung there" : "it ended that JVM"));
    } else if (answers.isEmpty()) {
      return Optional.empty();
    }
    List<String> script = answers.subList(2, answers.size());
    return Optional.of(new Finding(Rule.REPEAT, answers.get(0), answers.get(1), script));
  }

  /** The child's end. */
  public static void serve(Host host, String word) {
    Consumer<String> answer = Children.answering(host);
    Activity activity = Activities.named(host, word, List.of());
    answer.accept(READY);
    Trail.follow(
            activity,
            new BufferedReader(new InputStreamReader(host.streams().in(), UTF_8))
                .lines()
                .iterator())
        .ifPresent(
            finding -> {
              answer.accept(finding.where());
              answer.accept(Json.oneLine(finding.problem()));
              finding.script().forEach(answer);
            });
    answer.accept(DONE);
  }
}
