package cabinet.host.cli;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Playable;
import cabinet.system.child.ChildJvm;
import cabinet.system.files.InputFiles;
import cabinet.system.source.BadSource;
import cabinet.system.source.Sources;
import cabinet.system.worker.ActivityPath;
import cabinet.system.worker.ChildWorker;
import cabinet.system.worker.Limits;
import cabinet.tools.marking.Compiled;
import cabinet.tools.submission.Assignment;
import cabinet.tools.submission.Submission;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What {@code cabinet test} is given to mark. It is first read as an author's activity, the way
 * that every other command reads it. If it is more or less than that, it is read as a hand-in.
 */
final class TestedWork {
  private static final List<Flag> FLAGS = List.of(Flag.MODEL, Flag.MAIN, Flag.WITH);

  private final String word;
  private final Path work;
  private @Nullable ActivityPath activity;
  private @Nullable BadSource failure;

  /** Takes a folder to compile into. */
  TestedWork(String word, ActivityFinder finder, Path work) {
    this.word = word;
    this.work = work;
    try {
      if (!Homework.isHandIn(word) || Sources.isAt(ActivityFinder.existing(word))) {
        activity = finder.pathOf(word, work);
      }
    } catch (BadSource e) {
      failure = e;
    }
  }

  /** Gives the activity any of the teacher's flags that it has as options of its own. */
  void claimOptions(Arguments arguments, ChildJvm jvm) {
    ActivityPath own = activity;
    if (own == null
        || FLAGS.stream().allMatch(it -> arguments.peek(it) == null || arguments.has(it))) {
      return;
    }
    Info info;
    try (ChildWorker worker =
        new ChildWorker(own, jvm, Limits.USUAL, OutputStream.nullOutputStream())) {
      info = Playable.of(worker).info();
    } catch (BadInput | ActivityFailure e) {
      return;
    }
    arguments.options(info);
  }

  /**
   * Returns its code, and reports each choice that was made among its files.
   *
   * @throws BadSource if it cannot be marked
   */
  Compiled compile(Assignment assignment, Arguments arguments, Consumer<String> notes)
      throws IOException {
    boolean directed = arguments.peek(Flag.MAIN) != null || arguments.peek(Flag.WITH) != null;
    if (directed && !Homework.isHandIn(word)) {
      throw new BadInput("--main and --with need source code, and '" + word + "' is a plugin");
    } else if (!directed && standsAsItIs(assignment)) {
      if (activity == null) {
        throw Objects.requireNonNull(failure);
      }
      return Compiled.of(activity);
    }
    Submission submission = Submission.at(InputFiles.path(word), assignment, work);
    submission.notes().forEach(notes);
    if (!submission.problem().isEmpty()) {
      throw new BadSource(new BadInput(submission.problem()));
    }
    return submission.compiled();
  }

  private boolean standsAsItIs(Assignment assignment) {
    if (!Homework.isHandIn(word)) {
      return true;
    } else if (!assignment.called().isEmpty()) {
      return false;
    }
    return Files.isDirectory(InputFiles.path(word))
        ? activity != null && assignment.main().isEmpty()
        : activity != null || failure != null;
  }
}
