package cabinet.host.cli;

import cabinet.api.BadInput;
import cabinet.host.cli.WorkerPolicy.Purpose;
import cabinet.system.child.ChildJvm;
import cabinet.system.files.DiskFiles;
import cabinet.system.os.Failure;
import cabinet.tools.marking.Marker;
import cabinet.tools.marking.Results;
import java.util.List;

/** {@code cabinet test}: runs scripts as tests, and writes their results. */
final class TestCommand {
  private static final long USUAL_MILLIS = 10_000;

  private TestCommand() {}

  static void run(Wiring wiring, Arguments arguments) {
    String word = arguments.word(Command.TEST);
    List<String> scripts = arguments.words();
    if (scripts.isEmpty()) {
      throw new BadInput("a script is missing. Usage: cabinet " + Command.TEST.usage());
    }
    Results results =
        new Results(
            word, wiring.results(), wiring.result(Flag.JUNIT), wiring.result(Flag.GRADESCOPE));
    Marker.Conditions conditions =
        new Marker.Conditions(
            arguments.seed(),
            arguments::options,
            Wiring.loginName(),
            arguments.number(Flag.TIMEOUT, USUAL_MILLIS),
            wiring.files(DiskFiles.Overwrite.ASK));
    wiring.finder().wantFor(Purpose.BATCH, arguments, word);
    ChildJvm jvm = wiring.childJvm(wiring.finder().confines());
    Marker marker = new Marker(results, conditions, jvm, wiring.streams()::print);
    if (!marker.mark(work -> wiring.finder().pathOf(word, work), scripts)) {
      throw new Failure("not every test passed");
    }
  }
}
