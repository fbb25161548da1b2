package cabinet.host.marking;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.engine.facts.Json;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Run;
import cabinet.engine.run.Thought;
import cabinet.engine.script.Script;
import cabinet.engine.script.SetUp;
import cabinet.host.lookup.Activities;
import cabinet.host.play.Request;
import cabinet.host.process.Children;
import cabinet.host.process.Crashes;
import cabinet.host.process.Ending;
import cabinet.host.process.Host;
import cabinet.host.process.Traces;
import cabinet.host.storage.Lines;
import cabinet.host.storage.ScratchFiles;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The child process that plays one script. It answers when the activity is loaded, when the run has
 * begun, after each line, and once it has drawn the end.
 */
public final class Candidate {
  static final String LOADED = "loaded";
  static final String FAILED = "failed";

  /** The command line is at fault, and not the activity or the script. */
  static final String MISUSED = "misused";

  /** No action's name starts so. */
  static final String FACTS = "=";

  private static final String DONE = "done";
  private static final int MOST_PRINTED = 1 << 13;

  private Candidate() {}

  /**
   * Plays the script on standard input.
   *
   * @param options reads the activity's options from the command line
   */
  public static void serve(
      Host host, String word, OptionalLong seed, Function<Info, Map<String, String>> options) {
    Consumer<String> answer = Children.answering(host);
    Ending.ifCutShort(
        exit -> {
          if (exit != null) {
            answer.accept(FAILED + " it " + exit.getMessage() + place(exit));
          }
        });
    try {
      Activity activity = Activities.named(host, word, List.of());
      host.log().toStandardError(MOST_PRINTED);
      answer.accept(LOADED);
      Lines lines = new Lines("the script", host.streams().in());
      SetUp setUp = new SetUp();
      String line = lines.next();
      for (; line != null && SetUp.covers(line); line = lines.next()) {
        setUp.line(line);
      }
      Map<String, String> given = Request.withLogin(activity.info(), setUp.options());
      try {
        given.putAll(options.apply(activity.info()));
      } catch (BadInput e) {
        answer.accept(MISUSED + " " + Json.oneLine(String.valueOf(e.getMessage())));
        return;
      }
      Launch launch = new Launch(activity, given, seed.orElse(setUp.seed().orElse(1)));
      Run run = launch.start(new ScratchFiles());
      Script script = Script.on(run, Thought.USUAL_MILLIS);
      answer.accept(DONE);
      for (; line != null; line = lines.next()) {
        if (line.equals(FACTS)) {
          answer.accept(FACTS + " " + Json.write(run.facts().values()));
        } else {
          script.line(line);
          answer.accept(DONE);
        }
      }
      run.scene();
      answer.accept(DONE);
    } catch (BadInput e) {
      answer.accept(FAILED + " " + Json.oneLine(String.valueOf(e.getMessage())));
    } catch (RuntimeException | Error e) {
      answer.accept(FAILED + " it crashed: " + Json.oneLine(Crashes.cause(e)) + place(e));
    }
  }

  private static String place(Throwable failure) {
    return Traces.theirs(failure).stream()
        .findFirst()
        .map(call -> " (" + call.getFileName() + ":" + call.getLineNumber() + ")")
        .orElse("");
  }
}
