package cabinet.tools.marking;

import cabinet.api.render.Frame;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of one test, as the teacher may see it. Whatever goes to a student must come from
 * {@link #forStudent} or {@link #feedback}.
 *
 * @param failure why it failed, which is empty if it passed
 * @param moves the lines that led to the failure; none for a pass
 * @param screen the terminal's screen at the failure, which is empty if there is none
 * @param frame the picture at the failure or else at the end, if one could be drawn
 * @param printed the start of what the submission printed
 */
public record TestResult(
    TestCase test,
    String failure,
    List<String> moves,
    String screen,
    @Nullable Frame frame,
    String printed,
    long millis) {
  private static final String HIDDEN = "This test is hidden, so its details are not shown.";

  /** Returns the result of a test that failed before it could be run. */
  public static TestResult failed(TestCase test, String reason) {
    return new TestResult(test, reason, List.of(), "", null, "", 0);
  }

  public String id() {
    return test.id();
  }

  public String name() {
    return test.name();
  }

  public boolean hidden() {
    return test.hidden();
  }

  public String comment() {
    return test.comment();
  }

  public String hint() {
    return test.hint();
  }

  public boolean passed() {
    return failure.isEmpty();
  }

  public double max() {
    return test.points();
  }

  public double score() {
    return passed() ? max() : 0;
  }

  /**
   * Returns what a student may see of it. A hidden test keeps only its name and its points: even
   * its time is dropped, since a submission could spell out what it was sent by stalling.
   */
  public TestResult forStudent() {
    return hidden()
        ? failed(new TestCase(id(), name(), max(), true, "", ""), passed() ? "" : HIDDEN)
        : this;
  }

  /** Returns all that a student is told, as text. */
  public String feedback() {
    return forStudent().details();
  }

  /** Returns the same for the teacher, from whom nothing is hidden. */
  public String details() {
    List<String> parts = new ArrayList<>(List.of(passed() ? "Passed." : explanation()));
    add(parts, "It printed:\n", printed);
    return String.join("\n", parts);
  }

  /** Returns the failure, with all that helps to understand it. */
  String explanation() {
    List<String> parts = new ArrayList<>(List.of(failure));
    add(parts, "What it tests: ", comment());
    add(parts, "Hint: ", hint());
    add(parts, "The moves:\n", String.join("\n", moves).indent(2));
    add(parts, "The screen:\n", screen);
    return String.join("\n", parts);
  }

  private static void add(List<String> parts, String heading, String text) {
    if (!text.isBlank()) {
      parts.add(heading + text.stripTrailing());
    }
  }
}
