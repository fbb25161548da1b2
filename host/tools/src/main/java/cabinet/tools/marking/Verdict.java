package cabinet.tools.marking;

import cabinet.api.render.Frame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one game of a test ended.
 *
 * @param failure why it failed, which is empty if it did not
 * @param moves the lines that were played, as a student is shown them
 */
record Verdict(String failure, List<String> moves, @Nullable Frame frame, String printed) {
  boolean passed() {
    return failure.isEmpty();
  }
}
