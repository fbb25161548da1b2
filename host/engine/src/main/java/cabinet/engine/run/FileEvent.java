package cabinet.engine.run;

import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The result of one read or write, kept so that it can be fed back. */
public final class FileEvent {
  private final String name;
  private final byte @Nullable [] content;
  private final @Nullable String error;

  /** A read has content, a failure has an error, and a write that worked has neither. */
  public FileEvent(String name, byte @Nullable [] content, @Nullable String error) {
    this.name = name;
    this.content = content;
    this.error = error;
  }

  public String name() {
    return name;
  }

  public byte @Nullable [] content() {
    return content;
  }

  public @Nullable String error() {
    return error;
  }

  /** Returns the name that a write of several files is logged under. */
  static String nameOf(Map<String, byte[]> files) {
    return String.join(", ", new TreeSet<>(files.keySet()));
  }
}
