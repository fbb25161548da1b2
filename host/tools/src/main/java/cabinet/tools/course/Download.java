package cabinet.tools.course;

import cabinet.api.TextFiles;
import cabinet.tools.submission.Upload;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sorts a class's files by student, from the names that course systems give them. */
final class Download {
  private static final Pattern MOODLE =
      Pattern.compile("(?s)(([^/]*)_(\\d+)_assignsubmission_)(?:file|onlinetext)(_?/|_)(.*)");
  private static final Pattern CANVAS =
      Pattern.compile("(?s)([^/]*?)_(?i:(late_))?(\\d+)_(\\d+_|(?=(?:text|link)\\.html$))(.+)");
  private static final Pattern CANVAS_ANONYMOUS =
      Pattern.compile("(?s)(LATE_)?(anon_([A-Za-z0-9]+))_(\\d+_|(?=(?:text|link)\\.html$))(.+)");
  private static final Pattern BLACKBOARD =
      Pattern.compile("(?s)([^/]*_[^/]+)_attempt_(\\d{4}(?:-\\d\\d){5})(?:_(.+)|\\.txt)");
  private static final Pattern RECEIPT = Pattern.compile("\\A[^:\\n]+: (.+) \\((.+)\\)\\h*\\n");
  private static final int LONGEST_RECEIPT = 1000;

  private final Map<String, HandIn> handIns = new LinkedHashMap<>();

  private Download() {}

  /** Returns each student's files. Whatever no course system named is a student of its own name. */
  static List<HandIn> sort(List<Upload> listing) {
    Download download = new Download();
    Map<String, List<Upload>> attempts = new LinkedHashMap<>();
    for (Upload upload : unwrapped(listing.stream().filter(it -> !it.isClutter()).toList())) {
      Matcher blackboard = BLACKBOARD.matcher(upload.name());
      if (blackboard.matches()) {
        attempts.computeIfAbsent(blackboard.group(1), stem -> new ArrayList<>()).add(upload);
      } else {
        download.add(upload);
      }
    }
    attempts.forEach((stem, uploads) -> download.addBlackboard(stem, uploads, attempts.keySet()));
    return List.copyOf(download.handIns.values());
  }

  /** Zipping a class's folder, or unzipping a download, puts one more folder around it. */
  private static List<Upload> unwrapped(List<Upload> all) {
    String first = all.isEmpty() ? "" : all.get(0).name();
    String top = first.substring(0, first.indexOf('/') + 1);
    if (top.isEmpty()
        || isNamedByCourse(top)
        || !all.stream().allMatch(it -> it.name().startsWith(top))) {
      return all;
    }
    List<Upload> inside =
        all.stream()
            .filter(it -> !it.name().equals(top))
            .map(it -> it.named(it.name().substring(top.length())))
            .toList();
    boolean zipped = inside.stream().anyMatch(it -> it.kind() == Upload.Kind.ZIP_ENTRY);
    long students = inside.stream().map(it -> it.name().split("/", -1)[0]).distinct().count();
    return (zipped && students > 1) || inside.stream().anyMatch(it -> isNamedByCourse(it.name()))
        ? inside
        : all;
  }

  private static boolean isNamedByCourse(String name) {
    return Stream.of(MOODLE, CANVAS, CANVAS_ANONYMOUS, BLACKBOARD)
        .anyMatch(pattern -> pattern.matcher(name).matches());
  }

  private void add(Upload upload) {
    String name = upload.name();
    Matcher moodle = MOODLE.matcher(name);
    Matcher anonymous = CANVAS_ANONYMOUS.matcher(name);
    Matcher canvas = CANVAS.matcher(name);
    if (moodle.matches()) {
      String folder = moodle.group(1) + (moodle.group(4).equals("/") ? "file/" : "file_/");
      Student student =
          new Student(moodle.group(2), moodle.group(3), false, folder + "feedback.html");
      add(student, upload.named(moodle.group(5)));
    } else if (anonymous.matches()) {
      addCanvas(
          anonymous.group(2), anonymous.group(3), anonymous.group(1) != null, anonymous, upload);
    } else if (canvas.matches()) {
      addCanvas(canvas.group(1), canvas.group(3), canvas.group(2) != null, canvas, upload);
    } else {
      addPlain(upload);
    }
  }

  /** Canvas matches feedback by the numbers of the student and of one of their files. */
  private void addCanvas(String name, String id, boolean late, Matcher parts, Upload upload) {
    String feedback = upload.name().substring(0, parts.start(5)) + "feedback.html";
    add(new Student(name, id, late, feedback), upload.named(parts.group(5)));
  }

  private void addPlain(Upload upload) {
    String path = upload.name();
    int slash = path.indexOf('/');
    boolean inFolder = slash > 0 && !path.startsWith("../");
    String name =
        inFolder
            ? path.substring(0, slash)
            : path.replaceFirst("(?i)(?<=.)(\\.java|\\.tar)?\\.[a-z0-9]{1,5}$", "");
    Student student = new Student(name, "", false, "");
    add(student, inFolder ? upload.named(path.substring(slash + 1)) : upload);
  }

  private void add(Student student, Upload upload) {
    handIns
        .computeIfAbsent(student.key(), key -> new HandIn(student, new ArrayList<>(), List.of()))
        .uploads()
        .add(upload);
  }

  /** Takes one student's files, whose names all start with the assignment and their username. */
  private void addBlackboard(String stem, List<Upload> uploads, Set<String> stems) {
    String username = stem.substring(assignmentLength(stem, stems));
    String name = username;
    TreeMap<String, List<Upload>> byTime = new TreeMap<>();
    for (Upload upload : uploads) {
      MatchResult parts = BLACKBOARD.matcher(upload.name()).results().findFirst().orElseThrow();
      List<Upload> attempt = byTime.computeIfAbsent(parts.group(2), time -> new ArrayList<>());
      if (parts.group(3) != null) {
        attempt.add(upload.named(parts.group(3)));
        continue;
      }
      Matcher receipt = RECEIPT.matcher(startOf(upload));
      if (receipt.find() && stem.endsWith("_" + receipt.group(2))) {
        name = receipt.group(1);
        username = receipt.group(2);
      }
    }
    String last =
        byTime.descendingKeySet().stream()
            .filter(time -> !Objects.requireNonNull(byTime.get(time)).isEmpty())
            .findFirst()
            .orElse(byTime.lastKey());
    Student student =
        new Student(name, username, false, stem + "_attempt_" + last + "_feedback.html");
    List<String> notes =
        byTime.size() == 1
            ? List.of()
            : List.of(
                "Of " + byTime.size() + " attempts, the last with files was taken: " + last + ".");
    // Two assignments in one download would otherwise hide one of a student's hand-ins.
    handIns.merge(
        student.key(),
        new HandIn(student, Objects.requireNonNull(byTime.get(last)), notes),
        (first, later) ->
            new HandIn(
                student,
                later.uploads(),
                List.of("There are hand-ins for several assignments; " + stem + " was taken.")));
  }

  /** Both parts may hold underscores, so the assignment is as much as all the names share. */
  private static int assignmentLength(String stem, Set<String> stems) {
    int end = stem.lastIndexOf('_');
    for (int at = end; at >= 0; at = stem.lastIndexOf('_', at - 1)) {
      String start = stem.substring(0, at + 1);
      if (stems.stream().allMatch(other -> other.startsWith(start))) {
        return at + 1;
      }
    }
    return end + 1;
  }

  private static String startOf(Upload receipt) {
    if (receipt.kind() == Upload.Kind.LINK) {
      return "";
    }
    try (InputStream in = receipt.content().open()) {
      return TextFiles.decode(in.readNBytes(LONGEST_RECEIPT));
    } catch (IOException e) {
      // The username will serve as the name.
      return "";
    }
  }
}
