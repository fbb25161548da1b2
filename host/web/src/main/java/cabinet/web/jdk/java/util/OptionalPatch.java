package cabinet.web.jdk.java.util;

import cabinet.web.jdk.Instance;
import java.util.Optional;

/** Java's text for an optional value. */
public final class OptionalPatch {
  private OptionalPatch() {}

  @Instance
  public static String toString(Optional<?> value) {
    return value.isPresent() ? "Optional[" + value.get() + "]" : "Optional.empty";
  }
}
