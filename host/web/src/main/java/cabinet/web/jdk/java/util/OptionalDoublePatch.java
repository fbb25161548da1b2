package cabinet.web.jdk.java.util;

import cabinet.web.jdk.Instance;
import java.util.OptionalDouble;

/** Java's text for an optional value. */
public final class OptionalDoublePatch {
  private OptionalDoublePatch() {}

  @Instance
  public static String toString(OptionalDouble value) {
    return value.isPresent()
        ? "OptionalDouble[" + value.getAsDouble() + "]"
        : "OptionalDouble.empty";
  }
}
