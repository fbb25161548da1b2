package cabinet.tools.check;

import cabinet.system.bytecode.ClassFile;
import cabinet.system.bytecode.ReachableCode;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The classes that an activity reaches in its own jar or source, without its libraries. */
final class OwnCode {
  private final ReachableCode code;

  /** Takes the activity's class, and the class files of its jar or source by internal name. */
  OwnCode(String activity, Function<String, byte @Nullable []> available) {
    code = new ReachableCode(List.of(activity), List.of(), available);
  }

  Collection<ClassFile> classes() {
    return code.classes();
  }

  boolean has(String name) {
    return code.find(name) != null;
  }

  /** Returns a class and its supertypes, as far up as this code says what they are. */
  Set<String> lineage(String name) {
    Set<String> all = new HashSet<>();
    for (Deque<String> next = new ArrayDeque<>(List.of(name)); !next.isEmpty(); ) {
      String type = next.remove();
      ClassFile file = code.find(type);
      if (all.add(type) && file != null) {
        next.addAll(file.supertypes());
      }
    }
    return all;
  }

  /** Returns the line of this code that is nearest to the top of a stack trace. */
  String placeOf(Throwable failure) {
    for (Throwable link = failure; link != null; link = link.getCause()) {
      for (StackTraceElement call : link.getStackTrace()) {
        ClassFile file = code.find(call.getClassName().replace('.', '/'));
        if (file != null) {
          return file.place(call.getLineNumber());
        }
      }
    }
    return "in play";
  }
}
