package cabinet.host.check;

import java.io.IOException;
import java.io.InputStream;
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

  OwnCode(Class<?> activity) {
    Deque<String> waiting = new ArrayDeque<>(List.of(activity.getName().replace('.', '/')));
    Set<String> seen = new HashSet<>(waiting);
    while (!waiting.isEmpty()) {
      ClassFile file = read(activity, waiting.remove());
      if (file != null) {
        classes.put(file.name(), file);
        file.used().stream().filter(seen::add).forEach(waiting::add);
      }
    }
  }

  private static @Nullable ClassFile read(Class<?> activity, String name) {
    ClassLoader loader = activity.getClassLoader();
    try {
      Class<?> type = Class.forName(name.replace('/', '.'), false, loader);
      if (!type.getProtectionDomain().equals(activity.getProtectionDomain())) {
        return null;
      }
      try (InputStream in = loader.getResourceAsStream(name + ".class")) {
        return in == null ? null : new ClassFile(in.readAllBytes());
      }
    } catch (ClassNotFoundException | LinkageError | IOException missing) {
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
