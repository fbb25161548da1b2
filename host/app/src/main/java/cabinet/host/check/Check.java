package cabinet.host.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.render.Format;
import cabinet.api.render.Frame;
import cabinet.api.scene.Canvas;
import cabinet.host.authoring.Build;
import cabinet.host.authoring.Compiled;
import cabinet.host.lookup.Activities;
import cabinet.host.lookup.Renderers;
import cabinet.host.process.Children;
import cabinet.host.process.Failure;
import cabinet.host.process.Host;
import cabinet.host.process.Stuck;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Tests one activity against the host's rules: in its code, in random play, and in another JVM. */
public final class Check {
  private static final long POLL_MILLIS = 100;

  /**
   * How long to go on.
   *
   * @param steps the most actions and waits
   * @param millis the most real time for playing them
   * @param patience the milliseconds after which one step counts as a hang
   */
  public record Effort(long steps, long millis, long patience) {}

  private final Host host;
  private final String word;
  private final Activity activity;
  private final OwnCode code;
  private final RandomPlay play;
  private final List<Finding> findings;
  private volatile @Nullable Children children;

  /** Reads the activity's code. The word is how it was named, for the second JVM. */
  public Check(Host host, String word, Activity activity, long seed, Map<String, String> options) {
    this.host = host;
    this.word = word;
    this.activity = activity;
    code = new OwnCode(activity.getClass());
    findings = read(code);
    // Thousands of steps would bury the findings under whatever the activity prints.
    host.log().toStandardError(0);
    Renderers renderers = new Renderers(host);
    Inspector inspector =
        new Inspector(
            (frame, cols, rows) ->
                new String(renderers.capture(frame, Format.TEXT, cols, rows), UTF_8));
    // With no renderer this fails now, and is not taken for a crash of the activity's.
    renderers.capture(Frame.of("", new Canvas().scene()).build(), Format.TEXT, 1, 1);
    play = new RandomPlay(activity, new Start(seed, options), code, inspector);
  }

  /** Returns the findings that need no play. Of the changes to one field, the first will do. */
  static List<Finding> read(OwnCode code) {
    Map<String, Finding> found = new LinkedHashMap<>();
    for (ClassFile file : code.classes()) {
      Calls.in(file).forEach(call -> found.putIfAbsent(call.where() + call.problem(), call));
      Statics.in(file, code).forEach(change -> found.putIfAbsent(change.problem(), change));
    }
    return new ArrayList<>(found.values());
  }

  /** Prints the findings, and returns whether there are none. */
  public boolean run(Effort effort) {
    Activities.enter(activity);
    if (has(Rule.EXIT)) {
      return report("It was not played, as it could end this process.");
    }
    try (Children children = new Children(host)) {
      this.children = children;
      long began = System.nanoTime();
      watch(play, effort, children.task());
      findings.addAll(play.findings());
      // Either of these would make the second run differ, for a reason that is already given.
      if (has(Rule.HANG) || has(Rule.DRAW)) {
        return report(played() + ".");
      }
      long millis = effort.patience() + 3 * (System.nanoTime() - began) / 1_000_000;
      Optional<Build> build = Build.of(activity);
      String name = build.isEmpty() ? word : Compiled.save(build.get(), children.folder());
      SecondJvm.compare(children, name, millis).ifPresent(findings::add);
      return report(played() + ", then again in a second JVM.");
    } catch (IOException e) {
      throw new Failure("the check needs a temporary folder and a second JVM: " + e.getMessage());
    }
  }

  /** Tidies up as the process ends. If the activity is ending it, that is the last finding. */
  public void cutShort(@Nullable Stuck exit) {
    Optional.ofNullable(children).ifPresent(Children::close);
    if (exit != null) {
      play.abandon(Rule.EXIT, exit);
      findings.addAll(play.findings());
      report(played() + ".");
    }
  }

  /** Plays on a thread that is abandoned if one step takes too long. */
  static void watch(RandomPlay play, Effort effort, Path trails) throws IOException {
    FutureTask<Boolean> task =
        new FutureTask<>(
            () -> {
              try (Writer out = Files.newBufferedWriter(trails)) {
                play.play(effort.steps(), effort.millis(), out);
              }
              return true;
            });
    Thread thread = new Thread(task, "cabinet-game");
    thread.setDaemon(true);
    thread.start();
    long pulse = 0;
    for (long still = 0; still < effort.patience(); ) {
      try {
        task.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
        return;
      } catch (TimeoutException | InterruptedException e) {
        long latest = play.pulse();
        still = latest == pulse ? still + POLL_MILLIS : 0;
        pulse = latest;
      } catch (ExecutionException e) {
        if (e.getCause() instanceof IOException unwritable) {
          throw unwritable;
        }
        throw e.getCause() instanceof BadInput refusal ? refusal : new IllegalStateException(e);
      }
    }
    String what = "hung: one step ran past the --timeout of " + effort.patience() + " ms";
    play.abandon(Rule.HANG, new Stuck(what, thread));
  }

  private boolean has(Rule rule) {
    return findings.stream().anyMatch(finding -> finding.rule() == rule);
  }

  private String played() {
    RandomPlay.Tally tally = play.tally();
    return "Played "
        + Report.count(tally.steps(), "random step")
        + " in "
        + Report.count(tally.games(), "game");
  }

  private boolean report(String extent) {
    new Report(host, word, activity.info()).print(findings, extent);
    return findings.isEmpty();
  }
}
