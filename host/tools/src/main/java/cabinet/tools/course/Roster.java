package cabinet.tools.course;

import cabinet.api.BadInput;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A course system's gradebook export: who is in the class, and where their marks go. */
public final class Roster {
  private static final List<String> ID_HEADINGS = List.of("Identifier", "ID", "Username");
  private static final List<String> NAME_HEADINGS = List.of("Student", "Full name", "Name");

  /** Moodle translates the word before the number. */
  private static final Pattern PARTICIPANT = Pattern.compile("\\p{L}[^\\d,]{2,}\\d+");

  /** A spreadsheet may have saved the id 101 as 101.0. */
  private static final String SPREADSHEET_ZERO = "(?<=\\d)\\.0+$";

  private static final Pattern LATE = Pattern.compile("Submitted.* late\\b.*");

  private record Row(int index, Student student, Set<String> spellings) {}

  private final byte[] content;
  private final Spreadsheet sheet;
  private final List<Row> rows = new ArrayList<>();
  private final Map<String, Row> byId = new HashMap<>();
  private final GradeColumn column;

  /**
   * Reads an export.
   *
   * @param heading the heading of the column for the marks, or a part of it; empty to find it
   * @throws BadInput if it has no students, or there is no telling where the marks go
   */
  public Roster(String name, byte[] content, String heading) {
    this.content = content;
    sheet = new Spreadsheet(name, content);
    List<List<String>> all = IntStream.range(0, sheet.height()).mapToObj(sheet::row).toList();
    // A title may stand above the headings.
    int top =
        IntStream.range(0, all.size())
            .filter(index -> GradeColumn.indexOf(all.get(index), ID_HEADINGS) >= 0)
            .findFirst()
            .orElse(0);
    List<Integer> filled =
        IntStream.range(top, all.size())
            .filter(index -> !String.join("", all.get(index)).isEmpty())
            .boxed()
            .toList();
    if (filled.size() < 2) {
      throw new BadInput(name + " has no students. Give the course system's own gradebook export");
    }
    List<String> headings = all.get(filled.get(0));
    List<Integer> body = filled.subList(1, filled.size());
    boolean moodle =
        !headings.get(0).matches("(?i)student|(user|last )?name")
            && isMoodles(body.stream().map(index -> all.get(index).get(0)).toList());
    int ids = moodle ? 0 : GradeColumn.indexOf(headings, ID_HEADINGS);
    if (ids < 0) {
      throw new BadInput(
          name + " has no column ID, Identifier or Username. Give the course system's own export");
    }
    for (int index : body) {
      List<String> cells = all.get(index);
      String id =
          GradeColumn.cell(cells, ids).replaceFirst(moodle ? "^\\D+" : SPREADSHEET_ZERO, "");
      if (!id.isEmpty()) {
        add(index, cells, id, moodle ? GradeColumn.cell(cells, 1) : nameIn(cells, headings, id));
      }
    }
    column =
        GradeColumn.find(name, headings, body.stream().map(all::get).toList(), heading, moodle);
  }

  /** Moodle starts every row with one word, and then the participant's number. */
  private static boolean isMoodles(List<String> firstCells) {
    return firstCells.stream().allMatch(PARTICIPANT.asMatchPredicate())
        && firstCells.stream().map(cell -> cell.replaceAll("\\d", "")).distinct().count() == 1;
  }

  private static String nameIn(List<String> cells, List<String> headings, String id) {
    String name =
        Stream.of(NAME_HEADINGS, List.of("First Name"), List.of("Last Name"))
            .map(names -> GradeColumn.cell(cells, GradeColumn.indexOf(headings, names)))
            .collect(Collectors.joining(" "))
            .strip();
    return name.isEmpty() ? id : name;
  }

  private void add(int index, List<String> cells, String id, String name) {
    Set<String> spellings = new HashSet<>(List.of(spelling(name), spelling(id)));
    cells.forEach(cell -> spellings.add(spelling(cell.replaceFirst("@.*", ""))));
    spellings.remove("");
    boolean late = cells.stream().anyMatch(LATE.asMatchPredicate());
    Row row = new Row(index, new Student(name, id, late, ""), spellings);
    rows.add(row);
    byId.putIfAbsent(id.toLowerCase(Locale.ROOT), row);
  }

  /**
   * Returns a name without its accents, punctuation or order, so that two spellings compare equal.
   */
  private static String spelling(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
    return Stream.of(plain.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+"))
        .sorted()
        .collect(Collectors.joining(" "))
        .strip();
  }

  /** Finds a student by id; or, if they have none, as the only one of that name or login. */
  private Optional<Row> rowOf(Student student) {
    if (!student.id().isEmpty()) {
      return Optional.ofNullable(byId.get(student.id().toLowerCase(Locale.ROOT)));
    }
    String name = spelling(student.name());
    List<Row> found = rows.stream().filter(row -> row.spellings.contains(name)).toList();
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }

  /** Returns a student with what the roster adds: the proper name, and any lateness. */
  Student known(Student own) {
    Student listed = rowOf(own).map(Row::student).orElse(own);
    String name =
        own.id().isEmpty() || listed.name().equals(listed.id()) ? own.name() : listed.name();
    return new Student(name, own.id(), own.late() || listed.late(), own.feedbackName());
  }

  /**
   * Returns the marks of the whole class: each with what the roster knows of the student, and one
   * more for each student who handed in nothing.
   *
   * @param handedIn everyone in the download, whether or not they have been marked yet
   */
  List<Mark> complete(List<Mark> marks, Collection<Student> handedIn) {
    Map<Row, List<Mark>> claims = claims(marks);
    List<Mark> all = new ArrayList<>();
    for (Mark mark : marks) {
      Student own = mark.student();
      Row row = rowOf(own).orElse(null);
      if (row == null) {
        all.add(mark.withNote("Not found in the roster, so not in the gradebook."));
      } else if (claims.getOrDefault(row, List.of()).size() > 1) {
        all.add(
            mark.withNote(
                "One of several for " + row.student.name() + ", so not in the gradebook."));
      } else {
        all.add(mark.withStudent(known(own)));
      }
    }
    Set<Row> present = new HashSet<>(claims.keySet());
    handedIn.forEach(student -> rowOf(student).ifPresent(present::add));
    rows.stream()
        .filter(row -> !present.contains(row))
        .forEach(row -> all.add(Mark.missing(row.student)));
    return all;
  }

  private Map<Row, List<Mark>> claims(List<Mark> marks) {
    Map<Row, List<Mark>> claims = new HashMap<>();
    for (Mark mark : marks) {
      rowOf(mark.student())
          .ifPresent(row -> claims.computeIfAbsent(row, unused -> new ArrayList<>()).add(mark));
    }
    return claims;
  }

  /** Returns the export with the marks filled in. Anyone who has no mark keeps what they had. */
  byte[] filledWith(List<Mark> marks) throws IOException {
    Map<Integer, String> cells = new HashMap<>();
    claims(marks)
        .forEach(
            (row, claimants) -> {
              if (claimants.size() == 1 && claimants.get(0).status() == Mark.Status.MARKED) {
                cells.put(row.index, column.format(claimants.get(0).score()));
              }
            });
    return sheet.with(column.index(), cells);
  }

  byte[] content() {
    return content;
  }

  GradeColumn column() {
    return column;
  }
}
