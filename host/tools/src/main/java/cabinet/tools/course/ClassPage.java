package cabinet.tools.course;

import cabinet.tools.marking.TestCase;
import cabinet.tools.marking.TestResult;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code index.html}: the teacher's view of the class, from which nothing is hidden. */
final class ClassPage {
  private static final int BANDS = 10;

  private final Html html;
  private final List<TestCase> tests;
  private final List<Mark> marks;
  private final List<Mark> marked;
  private final Map<String, String> modelPictures;
  private final double points;

  ClassPage(
      List<TestCase> tests,
      List<Mark> marks,
      Map<String, String> modelPictures,
      Pictures pictures) {
    this.tests = tests;
    this.marks = marks;
    this.modelPictures = modelPictures;
    html = new Html(pictures);
    marked =
        marks.stream().filter(Mark::isMarked).sorted(Comparator.comparing(Mark::score)).toList();
    points = tests.stream().mapToDouble(TestCase::points).sum();
  }

  byte[] write(String title) {
    html.open("header").open("div").add("p kicker", "Marks").add("h1", title).close();
    html.add(
        "p muted",
        count(marks.size(), "student")
            + " · "
            + count(tests.size(), "test")
            + " · out of "
            + Points.text(points));
    html.close();
    overview();
    attention();
    tests();
    html.add("h2", "Students, from the lowest mark", "id", "students");
    marked.forEach(this::student);
    return html.toPage(title + ": marks");
  }

  private List<Mark> having(Mark.Status status) {
    return marks.stream().filter(mark -> mark.status() == status).toList();
  }

  private void overview() {
    int attention = having(Mark.Status.ATTENTION).size();
    html.open("section overview");
    tile(attention == 0 ? "" : " attention", "" + attention, "for your attention");
    tile("", "" + marked.size(), "marked");
    tile("", "" + having(Mark.Status.MISSING).size(), "missing");
    if (!marked.isEmpty()) {
      double middle =
          marked.get(marked.size() / 2).score() + marked.get((marked.size() - 1) / 2).score();
      tile("", Points.text(middle / 2), "median mark");
      histogram();
    }
    html.close();
  }

  private void tile(String style, String figure, String label) {
    html.open("div card tile" + style).add("b", figure).add("span", label).close();
  }

  /** The last bar is for full marks alone. */
  private void histogram() {
    int[] counts = new int[BANDS + 1];
    marked.forEach(
        mark ->
            counts[mark.max() == 0 ? BANDS : (int) (mark.score() / mark.max() * BANDS + 1e-9)]++);
    int most = Arrays.stream(counts).max().orElseThrow();
    html.open("div card spread").open("div bars");
    for (int band = 0; band <= BANDS; band++) {
      html.open(
          "div", "title", count(counts[band], "student") + " from " + band * 100 / BANDS + "%");
      html.addAny("small", counts[band] == 0 ? "" : "" + counts[band]);
      html.add("i", "", "style", "height:" + (2 + 40 * counts[band] / most) + "px").close();
    }
    html.close().open("div axis").add("span", "0").add("span", Points.text(points)).close().close();
  }

  private void attention() {
    html.add("h2", "Needs your attention", "id", "attention");
    for (Mark mark : having(Mark.Status.ATTENTION)) {
      html.open("section card attention");
      name(mark);
      mark.notes().forEach(note -> ResultView.note(html, note));
      html.close();
    }
    if (having(Mark.Status.ATTENTION).isEmpty()) {
      html.add("p muted", "Nobody: all that was handed in could be marked.");
    }
    List<Mark> noted = marked.stream().filter(mark -> !mark.notes().isEmpty()).toList();
    if (!noted.isEmpty()) {
      html.open("section card noted").add("h3", "Marked, with a note").open("table");
      for (Mark mark : noted) {
        html.open("tr")
            .open("th")
            .add("a", mark.student().name(), "href", "#" + anchor(mark))
            .close();
        html.add("td", mark.summary())
            .add("td number", Points.outOf(mark.score(), mark.max()))
            .close();
      }
      html.close().close();
    }
    List<String> missing =
        having(Mark.Status.MISSING).stream().map(mark -> mark.student().name()).toList();
    if (!missing.isEmpty()) {
      html.open("section card")
          .add("h3", "Handed in nothing")
          .add("p", String.join(" · ", missing))
          .close();
    }
  }

  private void tests() {
    html.add("h2", "How each test went", "id", "tests").open("section card").open("table tests");
    html.open("tr")
        .add("th", "Test")
        .add("th number", "Points")
        .add("th", "Passed", "colspan", "2");
    html.add("th", "The commonest failure").close();
    for (TestCase test : tests) {
      List<TestResult> results =
          marked.stream().flatMap(mark -> mark.resultOf(test).stream()).toList();
      long passed = results.stream().filter(TestResult::passed).count();
      html.open("tr")
          .open("td")
          .add("b", test.name())
          .addAny("span tag", test.hidden() ? "hidden" : "");
      html.addAny("small", test.name().equals(test.id()) ? "" : test.id()).close();
      html.add("td number", Points.text(test.points())).open("td meter").open("div");
      html.add("i", "", "style", "width:" + 100 * passed / Math.max(1, results.size()) + "%")
          .close()
          .close();
      html.add("td number", passed + " of " + results.size());
      String failure = commonestFailure(results);
      html.open("td muted").add("div", failure, "title", failure).close().close();
    }
    html.close().close();
  }

  private static String commonestFailure(List<TestResult> results) {
    return results.stream()
        .flatMap(result -> reason(result).stream())
        .collect(Collectors.groupingBy(line -> line, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.comparingByValue())
        .map(most -> most.getValue() + " × " + most.getKey())
        .orElse("");
  }

  /** Returns the first line of a failure, without the script's name, which the page has already. */
  private static Optional<String> reason(TestResult result) {
    return result
        .failure()
        .lines()
        .findFirst()
        .map(line -> line.replaceFirst("^.*?" + Pattern.quote(result.id()) + "[,:] ?", ""));
  }

  private void student(Mark mark) {
    List<TestResult> failed = mark.results().stream().filter(result -> !result.passed()).toList();
    html.open("section card student", "id", anchor(mark)).open("div about");
    name(mark);
    html.add("p total", Points.outOf(mark.score(), mark.max()));
    ResultView.squares(html, mark.results());
    html.addAny("p muted", mark.summary()).close();
    Stream.concat(failed.stream(), mark.results().stream())
        .filter(result -> mark.pictures().containsKey(result.id()))
        .findFirst()
        .ifPresent(result -> pictures(mark, result));
    if (!failed.isEmpty()) {
      html.open("details").add("summary", "What went wrong in " + count(failed.size(), "test"));
      for (TestResult result : failed) {
        ResultView.heading(html, result);
        ResultView.failure(html, result);
        pictures(mark, result);
        ResultView.block(html, "It printed", result.printed());
      }
      html.close();
    }
    html.close();
  }

  private void pictures(Mark mark, TestResult result) {
    String own = mark.pictures().get(result.id());
    if (own != null) {
      html.open("div pair")
          .picture(own, result.name() + (result.passed() ? "" : ", where it failed"));
      html.picture(modelPictures.get(result.id()), "The model, at the test's end").close();
    }
  }

  private void name(Mark mark) {
    html.open("h3").add("span", mark.student().name()).addAny("small", mark.student().id());
    html.addAny("span tag", mark.student().late() ? "late" : "").close();
  }

  private static String anchor(Mark mark) {
    return "s" + new Digest().add(mark.student().key()).text();
  }

  static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
