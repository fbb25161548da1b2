package cabinet.tools.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Info;
import cabinet.api.render.Format;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Request;
import cabinet.match.profile.GuardedFiles;
import cabinet.match.profile.UserFiles;
import cabinet.system.bytecode.ClassFile;
import cabinet.system.child.ChildJvm;
import cabinet.system.os.TimeLimit;
import cabinet.system.plugins.Renderers;
import cabinet.system.worker.ActivityPath;
import cabinet.system.worker.ChildWorker;
import cabinet.system.worker.Limits;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Tests one activity against the host's rules: in its code, in random play, and in another JVM. */
public final class Check {
  /**
   * How long to go on.
   *
   * @param steps the most actions and waits
   * @param millis the most real time for playing them
   * @param hangMillis the time after which one step counts as a hang
   */
  public record Effort(long steps, long millis, long hangMillis) {}

  /**
   * What a check found.
   *
   * @param extent a sentence on how much was played
   */
  public record Verdict(Info info, List<Finding> findings, String extent) {}

  private final ActivityPath path;
  private final ChildJvm jvm;
  private final Effort effort;
  private final Renderers renderers;
  private final UserFiles files;

  /** Takes the person's files, which the activity may read and cannot change. */
  public Check(
      ActivityPath path, ChildJvm jvm, Effort effort, Renderers renderers, UserFiles files) {
    this.path = path;
    this.jvm = jvm;
    this.effort = effort;
    this.renderers = renderers;
    this.files = files;
  }

  /** Returns the findings that need no play. Of the changes to one field, the first will do. */
  static List<Finding> read(OwnCode code) {
    Map<String, Finding> found = new LinkedHashMap<>();
    for (ClassFile file : code.classes()) {
      BannedCalls.in(file).forEach(call -> found.putIfAbsent(call.where() + call.problem(), call));
      StaticChanges.in(file, code).forEach(change -> found.putIfAbsent(change.problem(), change));
    }
    List<Finding> all = new ArrayList<>(found.values());
    TickMistakes.in(code).ifPresent(all::add);
    return all;
  }

  /** Runs the check. The function returns the options that were given on the command line. */
  public Verdict run(long seed, Function<Info, Map<String, String>> options) throws IOException {
    Inspector inspector =
        new Inspector(
            (frame, cols, rows) ->
                new String(renderers.capture(frame, Format.TEXT, cols, rows), UTF_8));
    try (ChildWorker first = worker(List.of());
        ChildWorker second = worker(otherLocale())) {
      Playable activity = Playable.of(first);
      Info info = activity.info();
      GameSetup given = new GameSetup(seed, options.apply(info));
      String className = activity.description().className();
      OwnCode code = new OwnCode(className, path.classesBeside(className));
      List<Finding> findings = read(code);
      if (has(findings, Rule.EXIT)) {
        return new Verdict(info, findings, "It was not played, as it could end its process.");
      }
      Disk disk =
          jvm.isConfined()
              ? GuardedFiles.around(files, activity.with(Playable.Rights.LIMITED), given.options())
              : files;
      RandomPlay play = new RandomPlay(activity, given, code, inspector, disk);
      List<GameTrace> traces = play.play(effort.steps(), effort.millis());
      findings.addAll(play.findings());
      // Any of these would make the second run differ, for a reason that is already given.
      if (has(findings, Rule.HANG) || has(findings, Rule.DRAW) || has(findings, Rule.EXIT)) {
        return new Verdict(info, findings, play.extent() + ".");
      }
      Playable again = Playable.of(second);
      traces.stream()
          .flatMap(trace -> trace.compareWith(again).stream())
          .findFirst()
          .ifPresent(findings::add);
      return new Verdict(info, findings, play.extent() + ", then again in a second JVM.");
    }
  }

  /**
   * Thousands of steps would bury the findings under what the activity prints, so that is dropped.
   */
  private ChildWorker worker(List<String> javaFlags) {
    long millis = effort.hangMillis();
    TimeLimit step =
        new TimeLimit(millis, true, "hung: one step ran past the --timeout of " + millis + " ms");
    Limits limits =
        request ->
            request instanceof Request.Describe
                ? TimeLimit.hangAfter(Math.max(millis, 15_000))
                : step;
    return new ChildWorker(path, jvm.with(javaFlags), limits, OutputStream.nullOutputStream());
  }

  /** Turkish has its own capital I, and Egyptian Arabic its own digits. */
  private static List<String> otherLocale() {
    return List.of(
        "-Duser.language=tr",
        "-Duser.country=TR",
        "-Duser.language.format=ar",
        "-Duser.country.format=EG",
        "-Duser.timezone=Asia/Kathmandu");
  }

  private static boolean has(List<Finding> findings, Rule rule) {
    return findings.stream().anyMatch(finding -> finding.rule() == rule);
  }
}
