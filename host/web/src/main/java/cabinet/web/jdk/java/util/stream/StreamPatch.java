package cabinet.web.jdk.java.util.stream;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The method of Java 9. */
public final class StreamPatch {
  private StreamPatch() {}

  public static <T> Stream<T> ofNullable(@Nullable T item) {
    return item == null ? Stream.empty() : Stream.of(item);
  }
}
