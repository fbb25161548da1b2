package cabinet.tools.marking;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Launch;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.Options;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Worker;
import cabinet.match.profile.GuardedFiles;
import cabinet.match.profile.UserFiles;
import cabinet.system.child.ChildJvm;
import cabinet.system.files.TempFolder;
import cabinet.system.os.Failure;
import cabinet.system.source.BadSource;
import cabinet.system.worker.ActivityPath;
import cabinet.system.worker.ChildWorker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Marks one activity with some scripts. None of the activity's code runs in this process. */
public final class Marker {
  /** Whatever a submission allocates, the machine goes on. */
  private static final List<String> JAVA_FLAGS = List.of("-Xmx512m");

  /**
   * How every script is run.
   *
   * @param seed the seed that overrules a script's own
   * @param options returns the options that overrule a script's own; a refusal ends the marking
   * @param millis the time for one script, counted from when the activity has loaded
   * @param files the person's files, which the activity may read and cannot change
   */
  public record Conditions(
      OptionalLong seed,
      Function<Info, Map<String, String>> options,
      String person,
      long millis,
      UserFiles files) {}

  private final Results results;
  private final Conditions conditions;
  private final ChildJvm jvm;
  private final Consumer<String> out;

  /** Takes where to print a line for each script, and then the total. */
  public Marker(Results results, Conditions conditions, ChildJvm jvm, Consumer<String> out) {
    this.results = results;
    this.conditions = conditions;
    this.jvm = jvm.with(JAVA_FLAGS);
    this.out = out;
  }

  /**
   * Runs the scripts, and returns whether all passed.
   *
   * @param finder finds the activity, which it may have to compile into a folder that it is given
   * @throws BadInput if the activity or a script is not there; the results then say so too
   */
  public boolean mark(Function<Path, ActivityPath> finder, List<String> scriptNames) {
    List<TestScript> scripts;
    try (TempFolder work = new TempFolder()) {
      scripts = TestScript.allIn(scriptNames);
      results.expect(scripts);
      ActivityPath activity = compile(finder, work.path());
      for (int i = 0; activity != null && i < scripts.size(); i++) {
        TestResult result = mark(scripts.get(i), activity);
        results.add(result);
        out.accept(Results.describe(result));
      }
    } catch (BadInput | Failure e) {
      results.failRest(String.valueOf(e.getMessage()));
      throw e;
    } catch (IOException e) {
      String reason = "marking needs a temporary folder: " + e.getMessage();
      results.failRest(reason);
      throw new Failure(reason);
    } finally {
      results.finish();
    }
    out.accept(results.total());
    for (TestScript script : scripts) {
      if (!Files.exists(script.file())) {
        throw new BadInput(script.flaw());
      }
    }
    return results.allPassed();
  }

  /** Work that does not compile fails every test, which is no fault of the command line's. */
  private @Nullable ActivityPath compile(Function<Path, ActivityPath> finder, Path work) {
    try {
      return finder.apply(work);
    } catch (BadSource e) {
      results.failRest(String.valueOf(e.getMessage()));
      out.accept(String.valueOf(e.getMessage()));
      return null;
    }
  }

  private TestResult mark(TestScript script, ActivityPath code) {
    if (!script.flaw().isEmpty()) {
      return results.resultOf(script, script.flaw(), "", 0);
    }
    long began = System.nanoTime();
    PrintedOutput printed = new PrintedOutput();
    Deadline deadline = new Deadline(conditions.millis());
    String failure;
    try (ChildWorker worker = new ChildWorker(code, jvm, deadline, printed)) {
      failure = run(script, worker);
    }
    return results.resultOf(
        script, failure, printed.text(), (System.nanoTime() - began) / 1_000_000);
  }

  private String run(TestScript script, Worker worker) {
    Playable activity;
    try {
      activity = Playable.of(worker);
    } catch (BadInput | ActivityFailure e) {
      return TestScript.failure(script.file() + ", at its start", e);
    }
    Map<String, String> given = conditions.options().apply(activity.info());
    Playable.Rights rights = jvm.isConfined() ? Playable.Rights.LIMITED : Playable.Rights.FULL;
    UserFiles files = GuardedFiles.around(conditions.files(), activity.with(rights), given);
    return script.run(
        header -> {
          Map<String, String> options =
              Options.withPerson(activity.info(), header.options(), conditions.person());
          GuardedFiles.nameAll(header.options(), activity.info(), files);
          options.putAll(given);
          return new Launch(activity, options, conditions.seed().orElse(header.seed().orElse(1)));
        },
        new MemoryDisk(Map.of(), files));
  }
}
