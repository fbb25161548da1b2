package cabinet.web.jdk.java.util;

import cabinet.web.jdk.Instance;
import java.util.OptionalLong;

/** Java's text for an optional value. */
public final class OptionalLongPatch {
  private OptionalLongPatch() {}

  @Instance
  public static String toString(OptionalLong value) {
    return value.isPresent() ? "OptionalLong[" + value.getAsLong() + "]" : "OptionalLong.empty";
  }
}
