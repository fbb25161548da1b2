package cabinet.host.cli;

import cabinet.api.BadInput;
import cabinet.host.marking.Candidate;
import cabinet.host.marking.Marker;
import cabinet.host.marking.Results;
import cabinet.host.process.Children;
import cabinet.host.process.Failure;
import cabinet.host.process.Host;
import java.util.ArrayList;
import java.util.List;

/** {@code cabinet test}: runs scripts as tests, and writes their marks. */
final class TestCommand {
  private static final long USUAL_MILLIS = 10_000;

  private TestCommand() {}

  static void run(Host host, Arguments arguments) {
    String word = arguments.word(Command.TEST);
    if (Children.isChild()) {
      Candidate.serve(host, word, arguments.seed(), arguments::options);
      return;
    }
    List<String> scripts = arguments.words();
    if (scripts.isEmpty()) {
      throw new BadInput("a script is missing. Usage: cabinet " + Command.TEST.usage());
    }
    List<String> options = new ArrayList<>();
    arguments.seed().ifPresent(seed -> options.add(Flag.SEED.word() + "=" + seed));
    options.addAll(arguments.unread());
    Results results =
        new Results(word, arguments.output(Flag.JUNIT), arguments.output(Flag.GRADESCOPE));
    long millis = arguments.number(Flag.TIMEOUT, USUAL_MILLIS);
    if (!new Marker(host, results, options, millis).mark(word, scripts)) {
      throw new Failure("not every test passed");
    }
  }
}
