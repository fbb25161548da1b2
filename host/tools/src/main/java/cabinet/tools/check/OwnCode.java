package cabinet.tools.check;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The classes that an activity reaches in its own jar or source, without its libraries. */
final class OwnCode {
  private final Map<String, ClassFile> classes = new TreeMap<>();

  /**
   * Takes the activity's class, and the class files of its jar or source by their internal names.
   */
  OwnCode(String activity, Map<String, byte[]> available) {
    Deque<String> waiting = new ArrayDeque<>(List.of(activity.replace('.', '/')));
    Set<String> seen = new HashSet<>(waiting);
    while (!waiting.isEmpty()) {
      ClassFile file = read(available.get(waiting.remove()));
      if (file != null) {
        classes.put(file.name(), file);
        file.used().stream()
            .filter(name -> !name.startsWith("cabinet/api/") && seen.add(name))
            .forEach(waiting::add);
      }
    }
  }

  private static @Nullable ClassFile read(byte @Nullable [] bytes) {
    try {
      return bytes == null ? null : new ClassFile(bytes);
    } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
      // If play comes to it, that is a crash.
      return null;
    }
  }

  Collection<ClassFile> classes() {
    return classes.values();
  }

  boolean has(String name) {
    return classes.containsKey(name);
  }

  /** Returns the line of this code that is nearest to the top of a stack trace. */
  String placeOf(Throwable failure) {
    for (Throwable link = failure; link != null; link = link.getCause()) {
      for (StackTraceElement call : link.getStackTrace()) {
        ClassFile file = classes.get(call.getClassName().replace('.', '/'));
        if (file != null) {
          return file.place(call.getLineNumber());
        }
      }
    }
    return "in play";
  }
}
