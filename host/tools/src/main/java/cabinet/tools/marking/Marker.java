package cabinet.tools.marking;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.match.profile.UserFiles;
import cabinet.system.child.ChildJvm;
import cabinet.system.plugins.Renderers;
import cabinet.system.worker.ActivityPath;
import cabinet.tools.junit.JUnitResult;
import cabinet.tools.junit.JUnitTest;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Marks submissions against a suite. None of their code runs in this process, and any number of
 * threads may mark at once.
 */
public final class Marker implements AutoCloseable {
  /**
   * Whatever a submission allocates, the machine goes on. Most scripts are over before the
   * optimising compiler could pay for itself, so it waits for code that is really hot.
   */
  private static final List<String> JAVA_FLAGS =
      List.of(
          "-Xmx512m",
          "-XX:Tier4InvocationThreshold=30000",
          "-XX:Tier4MinInvocationThreshold=3600",
          "-XX:Tier4CompileThreshold=60000");

  /**
   * How every test is run.
   *
   * @param seed the seed that overrules a script's own
   * @param options returns the options that overrule a script's own; a refusal ends the marking
   * @param millis the time for one test, counted from when the activity has loaded
   * @param files the person's files, which a submission cannot change
   * @param guardsFiles whether it may read only those that a script or an option names
   */
  public record Conditions(
      OptionalLong seed,
      Function<Info, Map<String, String>> options,
      String person,
      long millis,
      UserFiles files,
      boolean guardsFiles) {
    /** Takes the conditions for code that is not trusted with the person's files. */
    public Conditions(
        OptionalLong seed,
        Function<Info, Map<String, String>> options,
        String person,
        long millis,
        UserFiles files) {
      this(seed, options, person, millis, files, true);
    }
  }

  private final Suite suite;
  private final Conditions conditions;
  private final ChildJvm jvm;
  private final ScriptMarker scripts;
  private final @Nullable Compiled model;

  /** The model's child stays, to try the shorter runs of a {@code :compare} that has failed. */
  private final @Nullable Program modelProgram;

  private @Nullable List<TestResult> modelResults;

  public Marker(
      Suite suite,
      Conditions conditions,
      ChildJvm jvm,
      Renderers renderers,
      @Nullable Compiled model) {
    this.suite = suite;
    this.conditions = conditions;
    this.jvm = jvm.with(JAVA_FLAGS);
    this.model = model;
    modelProgram = model == null ? null : programOf(model);
    scripts =
        new ScriptMarker(
            conditions,
            this.jvm,
            renderers,
            new TeachersFiles(conditions.files(), suite.files(), conditions.guardsFiles()));
  }

  private @Nullable Program programOf(Compiled code) {
    ActivityPath activity = code.activity();
    return activity == null ? null : new Program(activity, jvm, conditions.millis());
  }

  /**
   * Looks for the teacher's mistakes, before anyone is marked. Returns the model's results, or none
   * if there is no model.
   *
   * @throws BadInput if the model misses a point, or a test cannot be right
   */
  public List<TestResult> checkTests() {
    for (TestScript script : suite.scripts()) {
      if (!script.flaw().isEmpty()) {
        throw new BadInput(script.flaw());
      } else if (model == null && !script.doubt().isEmpty()) {
        throw new BadInput(script.doubt());
      }
    }
    return markModel();
  }

  /**
   * Does the same before a single submission, which is more lenient for the sake of older scripts.
   * One that tests nothing merely fails. And where a line seems to have a wrong operator, it is
   * taken as bare text if the submission's fact is that very text.
   *
   * @param submission null if it did not compile
   */
  public void checkTestsFor(@Nullable Compiled submission) {
    markModel();
    if (model != null || submission == null) {
      return;
    }
    try (Program program = programOf(submission)) {
      for (TestScript script : suite.scripts()) {
        if (!script.doubt().isEmpty() && !mark(script, program, submission).passed()) {
          throw new BadInput(script.doubt());
        }
      }
    }
  }

  private synchronized List<TestResult> markModel() {
    if (modelResults != null) {
      return modelResults;
    } else if (model == null) {
      for (TestScript script : suite.scripts()) {
        if (script.needsModel()) {
          throw new BadInput(
              script.file() + " uses :compare, which needs a model answer. Give it with --model");
        }
      }
      return List.of();
    }
    List<TestResult> results = mark(model, modelProgram, result -> {});
    requirePasses(results, "fails");
    // The first time chose the random moves. A model that cannot repeat itself would fail everyone.
    for (TestScript script : suite.scripts()) {
      if (script.needsModel()) {
        requirePasses(List.of(markAnew(script, model)), "does not play the same way twice in");
      }
    }
    modelResults = results;
    return results;
  }

  private TestResult markAnew(TestScript script, Compiled code) {
    try (Program program = programOf(code)) {
      return mark(script, program, code);
    }
  }

  private static void requirePasses(List<TestResult> results, String verb) {
    List<String> failed = results.stream().filter(it -> !it.passed()).map(TestResult::id).toList();
    for (TestResult result : results) {
      if (!result.passed()) {
        throw new BadInput(
            "the model answer %s %s, so nobody was marked.\n%s"
                .formatted(verb, String.join(", ", failed), result.details()));
      }
    }
  }

  /** Marks a submission, and returns its results in the order of {@link Suite#tests}. */
  public List<TestResult> mark(Compiled submission) {
    return mark(submission, result -> {});
  }

  /** Does the same, and tells a listener of each result as soon as it is known. */
  public List<TestResult> mark(Compiled submission, Consumer<TestResult> listener) {
    markModel();
    try (Program program = programOf(submission)) {
      return mark(submission, program, listener);
    }
  }

  /**
   * Hidden tests run last, so that nothing which a submission learns in one can show in another.
   */
  private List<TestResult> mark(
      Compiled code, @Nullable Program program, Consumer<TestResult> listener) {
    List<TestScript> all = suite.scripts();
    List<JUnitTest> methods = suite.junit().tests();
    TestResult[] results = new TestResult[all.size() + methods.size()];
    ObjIntConsumer<TestResult> known =
        (result, index) -> {
          results[index] = result;
          listener.accept(result);
        };
    IntStream.range(0, all.size())
        .filter(i -> !all.get(i).test().hidden())
        .forEach(i -> known.accept(mark(all.get(i), program, code), i));
    suite
        .junit()
        .run(
            code.files(),
            jvm,
            conditions.millis(),
            result -> known.accept(resultOf(result), all.size() + methods.indexOf(result.test())));
    IntStream.range(0, all.size())
        .filter(i -> all.get(i).test().hidden())
        .forEach(i -> known.accept(mark(all.get(i), program, code), i));
    return List.of(results);
  }

  private static TestResult resultOf(JUnitResult result) {
    TestCase test = Suite.caseOf(result.test());
    return new TestResult(
        test, result.failure(), List.of(), "", null, result.printed(), result.millis());
  }

  private TestResult mark(TestScript script, @Nullable Program program, Compiled code) {
    ActivityPath activity = code.activity();
    if (program == null || activity == null) {
      return TestResult.failed(script.test(), "It has no class that implements Activity.");
    }
    return scripts.mark(script, program, activity);
  }

  /** Ends the model's child. */
  @Override
  public void close() {
    if (modelProgram != null) {
      modelProgram.close();
    }
  }
}
