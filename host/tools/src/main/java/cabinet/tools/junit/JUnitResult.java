package cabinet.tools.junit;

/**
 * How one test went for one submission.
 *
 * @param failure why it failed, which is empty if it passed
 * @param printed the start of what was printed while it ran
 */
public record JUnitResult(JUnitTest test, String failure, String printed, long millis) {}
