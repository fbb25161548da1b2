package cabinet.web.jdk.java.util;

import cabinet.web.jdk.Instance;
import java.util.OptionalInt;

/** Java's text for an optional value. */
public final class OptionalIntPatch {
  private OptionalIntPatch() {}

  @Instance
  public static String toString(OptionalInt value) {
    return value.isPresent() ? "OptionalInt[" + value.getAsInt() + "]" : "OptionalInt.empty";
  }
}
