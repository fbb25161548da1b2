package cabinet.tools.course;

import cabinet.tools.marking.TestResult;
import java.util.List;

/** The parts that the teacher's page and a student's have in common. */
final class ResultView {
  private ResultView() {}

  /** Adds a square for each test, which says in words too whether it passed. */
  static void squares(Html html, List<TestResult> results) {
    html.open("div squares");
    for (TestResult result : results) {
      String title = result.name() + (result.passed() ? ": passed" : ": failed");
      html.add("span " + verdict(result), sign(result), "title", title);
    }
    html.close();
  }

  static void heading(Html html, TestResult result) {
    html.open("h3 result").add("span sign " + verdict(result), sign(result));
    html.add("span", result.name()).addAny("span tag", result.hidden() ? "hidden" : "");
    html.add("span points", Points.outOf(result.score(), result.max())).close();
  }

  /** Adds why a test failed, and how to get there. */
  static void failure(Html html, TestResult result) {
    html.addAny("p muted", result.comment()).add("pre reason", result.failure());
    if (!result.hint().isBlank()) {
      html.open("p hint").add("b", "Hint: ").text(result.hint()).close();
    }
    block(html, "The moves", String.join("\n", result.moves()));
  }

  static void block(Html html, String heading, String text) {
    if (!text.isBlank()) {
      html.add("h4", heading).add("pre", text.stripTrailing());
    }
  }

  /** Adds a note's first line as a sentence, and any more, such as the compiler's, as they are. */
  static void note(Html html, String note) {
    List<String> parts = List.of(note.split("\n", 2));
    html.add("p", parts.get(0)).addAny("pre", parts.size() > 1 ? parts.get(1) : "");
  }

  private static String verdict(TestResult result) {
    return result.passed() ? "pass" : "fail";
  }

  private static String sign(TestResult result) {
    return result.passed() ? "✓" : "✗";
  }
}
