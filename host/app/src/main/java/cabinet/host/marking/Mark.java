package cabinet.host.marking;

/**
 * The result of one script.
 *
 * @param failure why it failed, which is empty if it passed
 * @param printed the start of what the activity printed
 */
record Mark(String name, double points, String failure, String printed, long millis) {
  boolean passed() {
    return failure.isEmpty();
  }

  double score() {
    return passed() ? points : 0;
  }
}
