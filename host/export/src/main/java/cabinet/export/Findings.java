package cabinet.export;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.CallLocation;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;
import org.teavm.vm.TeaVM;

/** What a compilation could not do, and what will differ from Java, each at the author's line. */
final class Findings {
  private final TeaVM vm;
  private final CompilerInput input;
  private final Advice advice = new Advice();

  /** One error a line is enough: a missing class brings one for each of its methods too. */
  private final SortedMap<Place, String> errors = new TreeMap<>();

  private final SortedMap<Place, String> warnings = new TreeMap<>();

  Findings(TeaVM vm, CompilerInput input) {
    this.vm = vm;
    this.input = input;
    Map<String, Set<String>> reached = new TreeMap<>();
    for (MethodReference method : vm.getDependencyInfo().getReachableMethods()) {
      if (Plugin.owns(method.getClassName())) {
        reached
            .computeIfAbsent(method.getClassName().replace('.', '/'), unused -> new HashSet<>())
            .add(method.getDescriptor().toString());
      }
    }
    reached.forEach(this::scan);
    vm.getProblemProvider().getSevereProblems().forEach(this::add);
  }

  List<String> errors() {
    return lines(errors, "");
  }

  List<String> warnings() {
    return lines(warnings, "warning: ");
  }

  private static List<String> lines(SortedMap<Place, String> found, String kind) {
    return found.entrySet().stream()
        .map(each -> Plugin.withOriginalNames(each.getKey() + ": " + kind + each.getValue()))
        .toList();
  }

  /** Looks for calls that TeaVM compiles, though they would not do what they do in Java. */
  private void scan(String className, Set<String> methods) {
    ClassNode type = input.find(className);
    if (type == null) {
      return; // TeaVM made it, for a lambda.
    }
    for (MethodNode method : type.methods) {
      if (methods.contains(method.name + method.desc)) {
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions) {
          if (instruction instanceof LineNumberNode number) {
            line = number.line;
          } else if (instruction instanceof MethodInsnNode call) {
            judge(call.owner, call.name, new Place(fileOf(className), line));
          } else if (instruction instanceof InvokeDynamicInsnNode lambda
              && lambda.bsmArgs.length > 1
              && lambda.bsmArgs[1] instanceof Handle reference) {
            judge(reference.getOwner(), reference.getName(), new Place(fileOf(className), line));
          }
        }
      }
    }
  }

  private void judge(String owner, String method, Place place) {
    String name = owner.replace('/', '.') + (method.equals("<init>") ? "" : "." + method);
    if (advice.isRefused(name)) {
      errors.putIfAbsent(place, missing(name));
    }
    advice.difference(name).ifPresent(text -> warnings.putIfAbsent(place, name + " " + text));
  }

  private String missing(String name) {
    return name + " is not available in a web page. " + advice.instead(name);
  }

  private void add(Problem problem) {
    Object subject = problem.getParams().length == 0 ? null : problem.getParams()[0];
    String text;
    boolean isNative = problem.getText().startsWith("Native method");
    if (isNative || problem.getText().contains("not found")) {
      text = missing(nameOf(subject));
    } else {
      DefaultProblemTextConsumer words = new DefaultProblemTextConsumer();
      problem.render(words);
      text = "this cannot be compiled for a web page: " + words.getText();
    }
    CallLocation where = problem.getLocation();
    if (where == null || where.getMethod() == null) {
      errors.merge(new Place("the page", 0), text, (one, other) -> one + " " + other);
      return;
    }
    Place own = place(where.getMethod(), where.getSourceLocation());
    boolean isAuthors = !isNative && Plugin.owns(where.getMethod().getClassName());
    Place authors = isAuthors ? own : caller(where.getMethod());
    errors.putIfAbsent(authors == null ? own : authors, text);
  }

  private static String nameOf(@Nullable Object subject) {
    if (subject instanceof MethodReference method) {
      String parameters =
          Stream.of(Type.getArgumentTypes(method.getDescriptor().signatureToString()))
              .map(type -> type.getClassName().replaceFirst(".*[.$]", ""))
              .collect(Collectors.joining(", ", "(", ")"));
      String name = method.getName().equals("<init>") ? "" : "." + method.getName();
      return method.getClassName() + name + parameters;
    }
    return subject instanceof FieldReference field
        ? field.getClassName() + "." + field.getFieldName()
        : String.valueOf(subject);
  }

  /** Returns the nearest line of a plugin that leads to a method, other than through the host. */
  private @Nullable Place caller(MethodReference method) {
    Set<CallGraphNode> seen = new HashSet<>();
    Deque<CallGraphNode> next = new ArrayDeque<>();
    Optional.ofNullable(vm.getDependencyInfo().getCallGraph().getNode(method)).ifPresent(next::add);
    while (!next.isEmpty()) {
      CallGraphNode node = next.remove();
      String owner = node.getMethod().getClassName();
      if (owner.startsWith("cabinet.")
          && !owner.startsWith("cabinet.api.")
          && !owner.startsWith(Patches.PACKAGE)) {
        continue;
      }
      for (CallSite site : node.getCallerCallSites()) {
        for (CallGraphNode caller : site.getCallers()) {
          if (Plugin.owns(caller.getMethod().getClassName())) {
            return place(
                caller.getMethod(), site.getLocations(caller).stream().findFirst().orElse(null));
          } else if (seen.add(caller)) {
            next.add(caller);
          }
        }
      }
    }
    return null;
  }

  private Place place(MethodReference method, @Nullable TextLocation location) {
    return new Place(
        fileOf(method.getClassName().replace('.', '/')),
        location == null ? 0 : Math.max(0, location.getLine()));
  }

  private String fileOf(String className) {
    ClassNode type = input.find(className.replaceFirst("\\$.*", ""));
    return type == null || type.sourceFile == null ? className.replace('/', '.') : type.sourceFile;
  }

  /** A line of a source file. Line 0 is for a class that was compiled without line numbers. */
  private record Place(String file, int line) implements Comparable<Place> {
    @Override
    public int compareTo(Place other) {
      return Comparator.comparing(Place::file).thenComparingInt(Place::line).compare(this, other);
    }

    @Override
    public String toString() {
      return line == 0 ? file : file + ":" + line;
    }
  }
}
