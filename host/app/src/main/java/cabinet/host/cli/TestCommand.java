package cabinet.host.cli;

import cabinet.api.BadInput;
import cabinet.host.cli.WorkerPolicy.Purpose;
import cabinet.system.child.ChildJvm;
import cabinet.system.files.DiskFiles;
import cabinet.system.files.TempFolder;
import cabinet.system.os.Failure;
import cabinet.system.source.BadSource;
import cabinet.tools.marking.Compiled;
import cabinet.tools.marking.Marker;
import cabinet.tools.marking.Results;
import cabinet.tools.marking.Suite;
import cabinet.tools.submission.Assignment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code cabinet test}: marks one submission, and writes its results. */
final class TestCommand {
  static final long USUAL_MILLIS = 10_000;

  /** The common flags that would have no effect here. */
  private static final List<Flag> REFUSED =
      List.of(Flag.RECORD, Flag.RESUME, Flag.RENDERER, Flag.THEME);

  /** The complaint itself may quote a hidden test, so it stays out of the results. */
  private static final String MISTAKE =
      "Nothing was marked, as the tests themselves have a fault. Please tell your teacher.";

  private final Wiring wiring;
  private final Arguments arguments;
  private final String word;
  private final Results results;
  private final ChildJvm jvm;
  private boolean testsInDoubt;

  private TestCommand(Wiring wiring, Arguments arguments, String word) {
    this.wiring = wiring;
    this.arguments = arguments;
    this.word = word;
    results =
        new Results(
            word, wiring.results(), wiring.result(Flag.JUNIT), wiring.result(Flag.GRADESCOPE));
    wiring.finder().wantFor(Purpose.BATCH, arguments, word);
    jvm = wiring.childJvm(wiring.finder().confines());
  }

  static void run(Wiring wiring, Arguments arguments) {
    for (Flag flag : REFUSED) {
      if (arguments.has(flag)) {
        throw new BadInput(
            flag.word() + " does not go with test. Use it on one script, with cabinet run");
      }
    }
    String word = arguments.word(Command.TEST);
    List<String> tests = arguments.words();
    if (tests.isEmpty()) {
      throw new BadInput("a script is missing. Usage: cabinet " + Command.TEST.usage());
    }
    new TestCommand(wiring, arguments, word).run(tests);
  }

  private void run(List<String> tests) {
    try (TempFolder work = new TempFolder()) {
      testsInDoubt = true;
      Suite suite = Suite.read(tests);
      testsInDoubt = false;
      results.expect(suite);
      mark(suite, work.path());
    } catch (BadInput | BadSource | Failure e) {
      results.failRest(testsInDoubt ? MISTAKE : String.valueOf(e.getMessage()));
      throw e;
    } catch (IOException e) {
      String reason = "marking needs a temporary folder: " + e.getMessage();
      results.failRest(reason);
      throw new Failure(reason);
    } finally {
      results.finish();
    }
    wiring.streams().print(results.total());
    if (!results.allPassed()) {
      throw new Failure("not every test passed");
    }
  }

  private void mark(Suite suite, Path work) throws IOException {
    TestedWork tested = new TestedWork(word, wiring.finder(), work.resolve("submission"));
    Marker.Conditions conditions =
        new Marker.Conditions(
            arguments.seed(),
            arguments::options,
            Wiring.loginName(),
            arguments.number(Flag.TIMEOUT, USUAL_MILLIS),
            wiring.files(DiskFiles.Overwrite.ASK),
            jvm.isConfined());
    tested.claimOptions(arguments, jvm);
    testsInDoubt = true;
    Homework homework =
        Homework.read(suite, arguments::peek, wiring.finder(), work.resolve("model"));
    Compiled submission = compile(tested, homework.assignment());
    try (Marker marker = new Marker(suite, conditions, jvm, wiring.renderers(), homework.model())) {
      marker.checkTestsFor(submission);
      testsInDoubt = false;
      if (submission != null) {
        marker.mark(submission, result -> wiring.streams().print(results.add(result)));
      }
    }
  }

  /** Work that cannot be marked fails every test, which is no fault of the command line's. */
  private @Nullable Compiled compile(TestedWork tested, Assignment assignment) throws IOException {
    try {
      return tested.compile(assignment, arguments, wiring.streams()::print);
    } catch (BadSource e) {
      results.failRest(String.valueOf(e.getMessage()));
      wiring.streams().print(String.valueOf(e.getMessage()));
      return null;
    }
  }
}
