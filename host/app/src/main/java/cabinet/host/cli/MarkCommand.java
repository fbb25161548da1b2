package cabinet.host.cli;

import cabinet.api.BadInput;
import cabinet.system.child.ChildJvm;
import cabinet.system.files.DiskFiles;
import cabinet.system.files.InputFiles;
import cabinet.system.files.ResultFiles;
import cabinet.system.files.SafeFiles;
import cabinet.system.files.TempFolder;
import cabinet.system.os.Failure;
import cabinet.tools.course.Autograder;
import cabinet.tools.course.ClassMarker;
import cabinet.tools.course.Roster;
import cabinet.tools.course.StudentMarker;
import cabinet.tools.marking.Marker;
import cabinet.tools.marking.Results;
import cabinet.tools.marking.Suite;
import cabinet.tools.marking.TestResult;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code cabinet mark}: marks a class, or writes or runs a Gradescope autograder. */
final class MarkCommand {
  private static final int MOST_JOBS = 256;

  private static final List<Flag> NEVER =
      List.of(Flag.RENDERER, Flag.RECORD, Flag.NEW, Flag.RESUME, Flag.THEME);
  private static final List<Flag> FOR_A_CLASS =
      List.of(Flag.OUTPUT, Flag.ROSTER, Flag.COLUMN, Flag.JOBS, Flag.ONLY, Flag.TRUSTED);

  /** What is done once the tests have been found sound. */
  private interface Work {
    void run(StudentMarker marker, List<TestResult> model) throws IOException;
  }

  private final Wiring wiring;
  private final Arguments arguments;

  private MarkCommand(Wiring wiring, Arguments arguments) {
    this.wiring = wiring;
    this.arguments = arguments;
  }

  static void run(Wiring wiring, Arguments arguments) {
    List<String> words = arguments.words();
    arguments.end();
    try {
      new MarkCommand(wiring, arguments).run(words);
    } catch (IOException e) {
      String file = e instanceof FileSystemException known ? known.getFile() + ": " : "";
      throw new Failure("the marking cannot go on: " + file + SafeFiles.reason(e));
    }
  }

  private void run(List<String> words) throws IOException {
    refuse(NEVER, "mark");
    if (words.size() < (arguments.has(Flag.AUTOGRADER) ? 1 : 2)) {
      throw new BadInput("something is missing. Usage: cabinet " + Command.MARK.usage());
    } else if (arguments.has(Flag.AUTOGRADER)) {
      refuse(FOR_A_CLASS, "--autograder");
      refuse(List.of(Flag.GRADESCOPE), "--autograder");
      writeAutograder(words);
      return;
    }
    Path submissions = ActivityFinder.existing(words.get(0));
    List<String> tests = words.subList(1, words.size());
    if (arguments.has(Flag.GRADESCOPE)) {
      refuse(FOR_A_CLASS, "--gradescope, which marks a single submission");
      markForGradescope(submissions, Suite.read(tests));
    } else {
      markClass(submissions, tests);
    }
  }

  private void refuse(List<Flag> flags, String what) {
    for (Flag flag : flags) {
      if (arguments.has(flag)) {
        throw new BadInput(flag.word() + " does not go with " + what);
      }
    }
  }

  private void markClass(Path submissions, List<String> tests) throws IOException {
    if (text(Flag.OUTPUT).isEmpty()) {
      throw new BadInput("-o DIR is missing. Usage: cabinet " + Command.MARK.usage());
    } else if (arguments.has(Flag.COLUMN) && !arguments.has(Flag.ROSTER)) {
      throw new BadInput("--column needs --roster");
    } else if (arguments.has(Flag.TRUSTED) && text(Flag.ONLY).isEmpty()) {
      throw new BadInput("--trusted needs --only, to say whose code you have read");
    }
    Suite suite = Suite.read(tests);
    List<Path> teachersFiles =
        Stream.concat(tests.stream(), Stream.of(Flag.MODEL, Flag.WITH, Flag.ROSTER).map(this::text))
            .filter(word -> !word.isEmpty())
            .map(InputFiles::path)
            .toList();
    String roster = arguments.value(Flag.ROSTER);
    long jobs = arguments.number(Flag.JOBS, Runtime.getRuntime().availableProcessors());
    ClassMarker.Plan plan =
        new ClassMarker.Plan(
            submissions,
            InputFiles.path(text(Flag.OUTPUT)),
            teachersFiles,
            roster == null ? null : new Roster(roster, InputFiles.read(roster), text(Flag.COLUMN)),
            text(Flag.ONLY),
            (int) Math.min(jobs, MOST_JOBS),
            Stream.of(Flag.MODEL, Flag.MAIN, Flag.SEED, Flag.TIMEOUT)
                .map(this::text)
                .toList()
                .toString());
    withMarker(suite, new ClassMarker(plan, suite, wiring.renderers(), wiring.streams())::mark);
  }

  private void markForGradescope(Path submission, Suite suite) throws IOException {
    Results results =
        new Results(submission.toString(), wiring.results(), null, wiring.result(Flag.GRADESCOPE));
    results.expect(suite);
    withMarker(suite, (marker, model) -> marker.markInto(results, submission));
    results.finish();
    wiring.streams().print(results.total());
  }

  private void writeAutograder(List<String> tests) throws IOException {
    ResultFiles.Result zip = Objects.requireNonNull(wiring.result(Flag.AUTOGRADER));
    withMarker(Suite.read(tests), (marker, model) -> {});
    Autograder autograder = new Autograder();
    for (String word : tests) {
      autograder.addPath(InputFiles.path(word));
    }
    for (Flag flag :
        List.of(Flag.MODEL, Flag.WITH, Flag.MAIN, Flag.SEED, Flag.TIMEOUT, Flag.CONFINED)) {
      if (arguments.has(flag)) {
        addFlag(autograder, flag);
      }
    }
    zip.write(autograder.toZip());
    wiring.streams().print("Wrote " + text(Flag.AUTOGRADER) + ". Upload it to Gradescope.");
  }

  private void addFlag(Autograder autograder, Flag flag) throws IOException {
    autograder.addWord(flag.word());
    if (flag == Flag.MODEL && Files.exists(InputFiles.path(text(flag)))) {
      autograder.addModel(InputFiles.path(text(flag)));
    } else if (flag == Flag.WITH) {
      autograder.addPath(InputFiles.path(text(flag)));
    } else if (!flag.argument().isEmpty()) {
      autograder.addWord(text(flag));
    }
  }

  private void withMarker(Suite suite, Work work) throws IOException {
    Optional<String> obstacle = wiring.sandbox().obstacle();
    ChildJvm jvm = wiring.childJvm(obstacle.isEmpty() || arguments.has(Flag.CONFINED));
    if (obstacle.isPresent() && !arguments.has(Flag.AUTOGRADER)) {
      wiring
          .streams()
          .printError(
              "submissions cannot be confined here: "
                  + obstacle.get()
                  + ". Any whose code reaches outside will be refused.");
    }
    Marker.Conditions conditions =
        new Marker.Conditions(
            arguments.seed(),
            info -> Map.of(),
            Wiring.loginName(),
            arguments.number(Flag.TIMEOUT, TestCommand.USUAL_MILLIS),
            wiring.files(DiskFiles.Overwrite.ASK));
    try (TempFolder folder = new TempFolder()) {
      Homework homework = Homework.read(suite, arguments::value, wiring.finder(), folder.path());
      try (Marker marker =
          new Marker(suite, conditions, jvm, wiring.renderers(), homework.model())) {
        List<TestResult> model = marker.checkTests();
        boolean mayReachOutside = jvm.isConfined() || arguments.has(Flag.TRUSTED);
        work.run(
            new StudentMarker(
                marker, homework.assignment(), homework.modelSources(), mayReachOutside),
            model);
      }
    }
  }

  private String text(Flag flag) {
    return Objects.requireNonNullElse(arguments.value(flag), "");
  }
}
