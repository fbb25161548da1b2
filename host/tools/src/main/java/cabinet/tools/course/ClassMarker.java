package cabinet.tools.course;

import cabinet.api.BadInput;
import cabinet.api.render.Frame;
import cabinet.engine.text.PlainText;
import cabinet.system.files.InputFiles;
import cabinet.system.files.SafeFiles;
import cabinet.system.os.Failure;
import cabinet.system.os.ShutdownHook;
import cabinet.system.os.Streams;
import cabinet.system.plugins.Renderers;
import cabinet.tools.marking.Suite;
import cabinet.tools.marking.TestResult;
import cabinet.tools.submission.Assignment;
import cabinet.tools.submission.SubmittedFiles;
import cabinet.tools.submission.Uploads;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Marks a class, several students at a time, and keeps each mark as soon as it is made. */
public final class ClassMarker {
  /** This file is there from the start of a run until its end. */
  private static final String UNFINISHED = "unfinished";

  /**
   * What to mark, and where to write.
   *
   * @param teachersFiles the tests, the model and any other folders of the teacher's
   * @param only marks just the students who match, and keeps the rest; empty for all
   * @param conditions all else that could change a mark, such as the seed, in any form
   */
  public record Plan(
      Path submissions,
      Path output,
      List<Path> teachersFiles,
      @Nullable Roster roster,
      String only,
      int jobs,
      String conditions) {}

  private final Plan plan;
  private final Suite suite;
  private final Streams streams;
  private final OutputFolder output;
  private final MarkStore store;
  private final Pictures pictures;
  private final @Nullable Roster roster;
  private final String testsDigest;
  private final Map<String, MarkStore.Entry> entries = new HashMap<>();
  private String title = "The class";
  private int done;

  /**
   * Prepares, and writes nothing yet.
   *
   * @throws BadInput if the output would replace someone's files
   */
  public ClassMarker(Plan plan, Suite suite, Renderers renderers, Streams streams)
      throws IOException {
    this.plan = plan;
    this.suite = suite;
    this.streams = streams;
    output = new OutputFolder(plan.output, plan.submissions, plan.teachersFiles);
    store = new MarkStore(output.store());
    pictures = new Pictures(output.store(), renderers, streams::printError);
    roster = plan.roster != null || plan.only.isEmpty() ? plan.roster : store.readRoster();
    Digest digest = new Digest();
    suite.files().forEach(file -> digest.add(InputFiles.read(file.toString())));
    testsDigest = digest.text();
  }

  /**
   * Marks everyone, and writes the folder.
   *
   * @param model the model's results, or none if there is no model
   */
  public void mark(StudentMarker marker, List<TestResult> model) throws IOException {
    try (Uploads uploads = Uploads.open(plan.submissions)) {
      List<HandIn> all = Download.sort(uploads.all());
      List<HandIn> chosen = choose(all);
      output.create();
      store.writeRoster(roster);
      entries.putAll(
          store.read(file -> streams.printError(file + " is damaged, and was left out")));
      if (plan.only.isEmpty()) {
        forgetAllBut(all);
      }
      title = titleOf(marker.assignment(), model);
      Path unfinished = output.store().resolve(UNFINISHED);
      boolean resuming = Files.exists(unfinished) && plan.only.isEmpty();
      Files.write(unfinished, new byte[0]);
      Map<String, String> modelPictures = pictures.drawAll(model);
      inParallel(chosen, handIn -> keep(markOne(handIn, marker, resuming), chosen.size()));
      finish(all.stream().map(HandIn::student).toList(), modelPictures);
      Files.delete(unfinished);
    }
  }

  private List<HandIn> choose(List<HandIn> all) {
    if (all.isEmpty()) {
      throw new BadInput(plan.submissions + " holds no submissions");
    }
    List<HandIn> chosen =
        all.stream()
            .filter(it -> it.student().matches(plan.only) || known(it.student()).matches(plan.only))
            .toList();
    if (chosen.isEmpty()) {
      throw new BadInput("--only '" + plan.only + "' matches no student in " + plan.submissions);
    }
    return chosen;
  }

  private Student known(Student student) {
    return roster == null ? student : roster.known(student);
  }

  private void forgetAllBut(List<HandIn> present) throws IOException {
    Map<String, MarkStore.Entry> gone = new HashMap<>(entries);
    present.forEach(handIn -> gone.remove(handIn.student().key()));
    for (MarkStore.Entry entry : gone.values()) {
      output.removeStudent(entry.mark().student());
      store.delete(entry.mark().student());
    }
    entries.keySet().removeAll(gone.keySet());
  }

  private static String titleOf(Assignment assignment, List<TestResult> model) {
    return Stream.concat(
            model.stream().map(TestResult::frame).filter(Objects::nonNull).map(Frame::title),
            Stream.of(assignment.main(), "Homework"))
        .filter(name -> !name.isBlank())
        .findFirst()
        .orElseThrow();
  }

  private interface Job {
    void run(HandIn handIn) throws IOException;
  }

  private void inParallel(List<HandIn> handIns, Job job) throws IOException {
    ExecutorService pool = Executors.newFixedThreadPool(plan.jobs);
    try {
      List<Future<?>> futures = new ArrayList<>();
      for (HandIn handIn : handIns) {
        futures.add(
            pool.submit(
                () -> {
                  job.run(handIn);
                  return handIn;
                }));
      }
      for (Future<?> future : futures) {
        future.get();
      }
    } catch (InterruptedException e) {
      throw new InterruptedIOException("the marking was stopped");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } finally {
      pool.shutdownNow();
    }
  }

  private MarkStore.Entry markOne(HandIn handIn, StudentMarker marker, boolean resuming)
      throws IOException {
    Student student = handIn.student();
    String inputs = "";
    StudentMarker.Outcome outcome;
    try {
      SubmittedFiles files = SubmittedFiles.of(handIn.uploads());
      inputs =
          new Digest()
              .add(testsDigest + plan.conditions + student)
              .add(marker.digest())
              .add(files.files())
              .text();
      MarkStore.Entry earlier = entryOf(student);
      if (resuming && earlier != null && earlier.inputs().equals(inputs)) {
        return earlier;
      }
      outcome = marker.mark(files);
    } catch (BadInput e) {
      outcome = StudentMarker.Outcome.refused(String.valueOf(e.getMessage()));
    } catch (Failure e) {
      throw e;
    } catch (RuntimeException | StackOverflowError e) {
      outcome = StudentMarker.Outcome.refused("Cabinet itself failed on this submission: " + e);
    }
    if (ShutdownHook.isSignalled()) {
      // The signal may have ended the student's process, which is no failure of theirs.
      throw new InterruptedIOException("the marking was stopped");
    }
    Mark mark = markOf(handIn, outcome);
    byte[] page = FeedbackPage.of(title, mark.withStudent(known(student)), pictures);
    output.writeStudent(student, page, outcome.sources());
    MarkStore.Entry entry = new MarkStore.Entry(mark, testsDigest, inputs);
    store.write(entry);
    return entry;
  }

  private Mark markOf(HandIn handIn, StudentMarker.Outcome outcome) throws IOException {
    List<String> notes = Stream.concat(outcome.notes().stream(), handIn.notes().stream()).toList();
    if (!outcome.problem().isEmpty()) {
      return Mark.attention(handIn.student(), outcome.problem(), notes);
    }
    List<TestResult> withoutFrames =
        outcome.results().stream()
            .map(
                it ->
                    new TestResult(
                        it.test(), it.failure(), it.moves(), it.screen(), null, it.printed(), 0))
            .toList();
    return new Mark(
        handIn.student(),
        Mark.Status.MARKED,
        notes,
        withoutFrames,
        pictures.drawSome(outcome.results()));
  }

  private synchronized MarkStore.@Nullable Entry entryOf(Student student) {
    return entries.get(student.key());
  }

  private synchronized void keep(MarkStore.Entry entry, int total) throws IOException {
    Mark mark = entry.mark();
    entries.put(mark.student().key(), entry);
    SafeFiles.write(output.file(OutputFolder.MARKS), MarksCsv.of(suite.tests(), sorted(marks())));
    String result = mark.isMarked() ? Points.outOf(mark.score(), mark.max()) : mark.status().word();
    String name = PlainText.oneLine(known(mark.student()).name());
    streams.print(
        "[%d/%d] %s  %s  %s".formatted(++done, total, name, result, mark.summary()).strip());
  }

  private synchronized List<Mark> marks() {
    return entries.values().stream()
        .map(
            it ->
                it.tests().equals(testsDigest) || !it.mark().isMarked()
                    ? it.mark()
                    : it.mark().withNote("Marked before the tests were changed."))
        .toList();
  }

  private static List<Mark> sorted(List<Mark> marks) {
    Comparator<Student> order =
        Comparator.comparing(Student::name, String.CASE_INSENSITIVE_ORDER)
            .thenComparing(Student::key);
    return marks.stream().sorted(Comparator.comparing(Mark::student, order)).toList();
  }

  private void finish(List<Student> handedIn, Map<String, String> modelPictures)
      throws IOException {
    List<Mark> made = sorted(marks());
    List<Mark> all = roster == null ? made : sorted(roster.complete(made, handedIn));
    SafeFiles.write(output.file(OutputFolder.MARKS), MarksCsv.of(suite.tests(), all));
    if (roster == null) {
      // One from an earlier run would now hold stale marks.
      Files.deleteIfExists(output.file(OutputFolder.GRADEBOOK));
    } else {
      SafeFiles.write(output.file(OutputFolder.GRADEBOOK), roster.filledWith(made));
    }
    output.zipFeedback(made.stream().map(Mark::student).toList());
    Path index = output.file(OutputFolder.INDEX);
    SafeFiles.write(index, new ClassPage(suite.tests(), all, modelPictures, pictures).write(title));
    Map<Mark.Status, Long> counts =
        all.stream().collect(Collectors.groupingBy(Mark::status, Collectors.counting()));
    streams.print(
        "%d marked, %d for your attention, %d missing. See %s"
            .formatted(
                counts.getOrDefault(Mark.Status.MARKED, 0L),
                counts.getOrDefault(Mark.Status.ATTENTION, 0L),
                counts.getOrDefault(Mark.Status.MISSING, 0L),
                index));
    if (roster != null) {
      streams.print(roster.column().describe(output.file(OutputFolder.GRADEBOOK), suite.points()));
    }
  }
}
