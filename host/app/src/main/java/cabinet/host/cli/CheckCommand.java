package cabinet.host.cli;

import cabinet.host.cli.WorkerPolicy.Purpose;
import cabinet.match.profile.UserFiles;
import cabinet.system.child.ChildJvm;
import cabinet.system.files.DiskFiles;
import cabinet.system.files.DiskStorage;
import cabinet.system.files.SafeFiles;
import cabinet.system.files.TempFolder;
import cabinet.system.os.Failure;
import cabinet.system.worker.ActivityPath;
import cabinet.tools.check.Check;
import cabinet.tools.check.Report;
import java.io.IOException;

/** {@code cabinet check}: tests an activity against the host's rules. */
final class CheckCommand {
  private static final long USUAL_STEPS = 3000;
  private static final long USUAL_MILLIS = 5000;
  private static final long USUAL_HANG_MILLIS = 5000;

  private CheckCommand() {}

  static void run(Wiring wiring, Arguments arguments) {
    String word = arguments.word(Command.CHECK);
    Check.Effort effort =
        new Check.Effort(
            arguments.number(Flag.STEPS, USUAL_STEPS),
            arguments.has(Flag.STEPS) ? Long.MAX_VALUE : USUAL_MILLIS,
            arguments.number(Flag.TIMEOUT, USUAL_HANG_MILLIS));
    wiring.finder().wantFor(Purpose.BATCH, arguments, word);
    ChildJvm jvm = wiring.childJvm(wiring.finder().confines());
    Check.Verdict verdict;
    try (TempFolder work = new TempFolder()) {
      ActivityPath path = wiring.finder().pathOf(word, work.path());
      UserFiles files = wiring.files(DiskFiles.Overwrite.ASK);
      Check check = new Check(path, jvm, effort, wiring.renderers(), files);
      verdict = check.run(arguments.seed().orElse(1), arguments::options);
    } catch (IOException e) {
      throw new Failure("the check cannot use its files: " + SafeFiles.reason(e));
    }
    wiring
        .streams()
        .print(new Report(word, new DiskStorage(wiring.folders().logs())).text(verdict));
    if (!verdict.findings().isEmpty()) {
      throw new Failure("the check failed");
    }
  }
}
