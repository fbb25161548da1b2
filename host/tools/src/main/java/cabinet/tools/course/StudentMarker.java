package cabinet.tools.course;

import cabinet.api.BadInput;
import cabinet.system.bytecode.Reach;
import cabinet.system.bytecode.ReachableCode;
import cabinet.system.files.TempFolder;
import cabinet.system.source.CompiledFolder;
import cabinet.tools.marking.Marker;
import cabinet.tools.marking.Results;
import cabinet.tools.marking.TestResult;
import cabinet.tools.submission.Assignment;
import cabinet.tools.submission.Submission;
import cabinet.tools.submission.SubmittedFiles;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Marks one student's files. Whatever is wrong with them becomes a reason, and stops nobody else.
 */
public final class StudentMarker {
  private static final int COMPILE_SECONDS = 60;

  /**
   * What came of one student's files.
   *
   * @param problem why it needs the teacher's attention, or nothing
   * @param results each test's result, or none if the work could not be run
   */
  record Outcome(
      String problem, List<String> notes, List<TestResult> results, Map<String, String> sources) {
    static Outcome refused(String problem) {
      return new Outcome(problem, List.of(), List.of(), Map.of());
    }
  }

  private final Marker marker;
  private final Assignment assignment;
  private final boolean mayReachOutside;
  private final String digest;

  /**
   * Takes how every student is to be marked.
   *
   * @param model the model's source, if there is any
   * @param mayReachOutside whether to run code that reaches for files and the like, because it is
   *     confined or trusted
   */
  public StudentMarker(
      Marker marker, Assignment assignment, Collection<String> model, boolean mayReachOutside) {
    digest = new Digest().add(assignment.overlay()).add(model + " " + mayReachOutside).text();
    this.marker = marker;
    this.assignment = assignment;
    this.mayReachOutside = mayReachOutside;
  }

  /** Returns what changes whenever the model or the teacher's other code does. */
  String digest() {
    return digest;
  }

  Assignment assignment() {
    return assignment;
  }

  /** Marks a lone submission, for results that its student will see. */
  public void markInto(Results results, Path submission) throws IOException {
    Outcome outcome;
    try {
      outcome = mark(SubmittedFiles.at(submission));
    } catch (BadInput e) {
      outcome = Outcome.refused(String.valueOf(e.getMessage()));
    }
    outcome.results.forEach(results::add);
    results.failRest((outcome.problem + "\n" + String.join("\n", outcome.notes)).strip());
  }

  Outcome mark(SubmittedFiles files) throws IOException {
    try (TempFolder work = new TempFolder()) {
      Submission submission = compile(files, work.path());
      Path classes = submission.classes();
      String problem = classes == null ? submission.problem() : refusal(classes);
      if (classes == null || !problem.isEmpty()) {
        return new Outcome(problem, submission.notes(), List.of(), submission.sources());
      }
      return judge(submission, marker.mark(submission.compiled()));
    }
  }

  /** A zero is never left to speak for itself. */
  private static Outcome judge(Submission submission, List<TestResult> results) {
    List<String> notes = new ArrayList<>(submission.notes());
    String problem = "";
    if (results.stream().noneMatch(TestResult::passed)) {
      if (submission.doubtful()) {
        problem = "It passed no test, and may not be the work that was set.";
      } else {
        notes.add(
            "It passed no test. The first: "
                + results.get(0).forStudent().failure().lines().findFirst().orElse(""));
      }
    }
    return new Outcome(problem, notes, results, submission.sources());
  }

  /** Some short programs keep javac busy for hours, and it cannot be stopped, only left behind. */
  private Submission compile(SubmittedFiles files, Path work) throws IOException {
    FutureTask<Submission> task = new FutureTask<>(() -> Submission.of(files, assignment, work));
    Thread thread = new Thread(task, "cabinet-compile");
    thread.setDaemon(true);
    thread.start();
    try {
      return task.get(COMPILE_SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      return Submission.refused("It does not compile within " + COMPILE_SECONDS + " seconds.");
    } catch (ExecutionException e) {
      return Submission.refused("It does not compile: the compiler failed with " + e.getCause());
    } catch (InterruptedException e) {
      throw new InterruptedIOException("the marking was stopped");
    }
  }

  private String refusal(Path classes) throws IOException {
    if (mayReachOutside) {
      return "";
    }
    Map<String, byte[]> code = CompiledFolder.classes(classes);
    Set<String> reaches =
        Reach.namesIn(
            assignment.called().isEmpty()
                ? new ReachableCode(List.copyOf(code.keySet()), List.of(), code::get)
                : ReachableCode.whole(code.keySet(), code::get));
    return reaches.isEmpty()
        ? ""
        : "Refused: it reaches for "
            + String.join(", ", reaches)
            + ", and cannot be confined here. A teacher who has read it can mark it with --only and --trusted.";
  }
}
