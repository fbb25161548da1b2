package cabinet.tools.course;

import cabinet.tools.marking.TestResult;
import java.util.List;

/** One student's page. It has nothing of a hidden test but its name and points. */
final class FeedbackPage {
  private FeedbackPage() {}

  static byte[] of(String title, Mark mark, Pictures pictures) {
    List<TestResult> results = mark.results().stream().map(TestResult::forStudent).toList();
    Html html = new Html(pictures);
    html.open("header").open("div").add("p kicker", title).add("h1", mark.student().name()).close();
    html.add(
        "p total", mark.isMarked() ? Points.outOf(mark.score(), mark.max()) : "Not marked yet");
    html.close();
    if (!mark.notes().isEmpty()) {
      html.open(mark.isMarked() ? "section card noted" : "section card attention");
      html.add("h3", mark.isMarked() ? "About your files" : "Your teacher will look at this");
      mark.notes().forEach(note -> ResultView.note(html, note));
      html.close();
    }
    for (TestResult result : results) {
      html.open("section card");
      ResultView.heading(html, result);
      if (!result.passed()) {
        ResultView.failure(html, result);
        String picture = result.hidden() ? null : mark.pictures().get(result.id());
        html.open("div pair").picture(picture, "Your picture at that moment").close();
        if (!result.screen().isBlank()) {
          html.open("details").add("summary", "The same moment in a terminal");
          html.add("pre screen", result.screen()).close();
        }
        ResultView.block(html, "It printed", result.printed());
      }
      html.close();
    }
    return html.toPage(title + ": " + mark.student().name());
  }
}
