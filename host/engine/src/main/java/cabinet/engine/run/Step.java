package cabinet.engine.run;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that happened to a session: an action or a wait, with the files that it touched. */
record Step(Source source, String action, long millis, boolean setting, List<FileEvent> files) {
  static Step waiting(long millis) {
    return new Step(Source.PERSON, "", millis, false, List.of());
  }

  Step with(List<FileEvent> touched) {
    return touched.isEmpty() ? this : new Step(source, action, millis, setting, touched);
  }

  // Written out, since linking a record's own methods would delay the first move.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Step step
        && source == step.source
        && action.equals(step.action)
        && millis == step.millis
        && files.equals(step.files);
  }

  @Override
  public int hashCode() {
    return action.hashCode() * 31 + Long.hashCode(millis);
  }
}
