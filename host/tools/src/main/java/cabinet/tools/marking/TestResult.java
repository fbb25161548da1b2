package cabinet.tools.marking;

/**
 * The result of one script.
 *
 * @param failure why it failed, which is empty if it passed
 * @param printed the start of what the activity printed
 */
record TestResult(String name, double points, String failure, String printed, long millis) {
  boolean passed() {
    return failure.isEmpty();
  }

  /** Returns what to tell the student. */
  String output() {
    String verdict = passed() ? "Passed." : failure;
    return printed.isEmpty() ? verdict : verdict + "\nIt printed:\n" + printed;
  }

  double score() {
    return passed() ? points : 0;
  }
}
