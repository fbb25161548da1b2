package cabinet.system.bytecode;

import cabinet.system.bytecode.ClassFile.Member;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The methods of a plugin that can run once its providers have been created. A method that can be
 * overridden counts only when its class is created somewhere, and it is either called by that name
 * or overrides a method of Java or the API. So {@code main}, and the unused parts of a library, are
 * left out.
 */
public final class ReachableCode {
  private static final int MOST_BYTES = 16 << 20;

  private record Body(ClassFile owner, MethodNode method) {}

  private final Function<String, byte @Nullable []> source;
  private final Collection<String> services;
  private final Map<String, ClassFile> classes = new TreeMap<>();
  private final Set<String> absent = new HashSet<>();
  private final Set<String> created = new HashSet<>();
  private final Set<String> calledByName = new HashSet<>();
  private final Map<String, List<Body>> awaitingCall = new HashMap<>();
  private final Map<String, Member> outside = new TreeMap<>();
  private final Deque<Body> unread = new ArrayDeque<>();
  private long bytesRead;
  private boolean hasNativeMethod;

  /**
   * Follows the code.
   *
   * @param providers the binary names of the classes that the host creates
   * @param services those of the classes that the plugin itself could create with a ServiceLoader
   * @param source returns the class file with an internal name, or null if the plugin has none
   */
  public ReachableCode(
      Collection<String> providers,
      Collection<String> services,
      Function<String, byte @Nullable []> source) {
    this.source = source;
    this.services = services;
    provide(providers);
    follow();
  }

  /** Takes every method of some classes to be called, as a JUnit test may call any of them. */
  public static ReachableCode whole(
      Collection<String> internalNames, Function<String, byte @Nullable []> source) {
    ReachableCode code = new ReachableCode(List.of(), List.of(), source);
    for (String name : internalNames) {
      ClassFile file = code.load(name);
      if (file != null) {
        file.declaredMethods().forEach(method -> code.reach(new Body(file, method)));
      }
    }
    code.follow();
    return code;
  }

  private void follow() {
    while (!unread.isEmpty()) {
      MethodNode method = unread.remove().method();
      hasNativeMethod |= (method.access & Opcodes.ACC_NATIVE) != 0;
      for (AbstractInsnNode instruction : method.instructions) {
        for (Member member : ClassFile.membersOf(instruction)) {
          use(member);
        }
      }
    }
  }

  /** Returns the plugin's classes that are used, by name. */
  public Collection<ClassFile> classes() {
    return classes.values();
  }

  /** Returns one of those classes by its internal name, or null. */
  public @Nullable ClassFile find(String name) {
    return classes.get(name);
  }

  /** Returns the members that it uses of classes that are not the plugin's. */
  public Collection<Member> outside() {
    return outside.values();
  }

  boolean hasNativeMethod() {
    return hasNativeMethod;
  }

  /** Returns whether it used so many classes that the rest were not read. */
  boolean isIncomplete() {
    return bytesRead > MOST_BYTES;
  }

  /** Returns something that it uses of the API, and that this release does not have. */
  public Optional<String> missingFromApi() {
    for (Member member : outside()) {
      if (OutsideClasses.isApi(member.owner())
          && !OutsideClasses.has(member.owner(), member.name(), member.type())) {
        String owner = member.owner().substring(member.owner().lastIndexOf('/') + 1);
        return Optional.of(
            member.name().equals("<init>") ? "new " + owner : owner + "." + member.name());
      }
    }
    return Optional.empty();
  }

  /** Returns a class that it uses, and that neither it nor Java has. */
  public Optional<String> missingClass() {
    return outside().stream()
        .map(Member::owner)
        .filter(name -> !isIncomplete() && !OutsideClasses.exists(name))
        .map(name -> name.replace('/', '.'))
        .findFirst();
  }

  private void provide(Collection<String> binaryNames) {
    for (String name : binaryNames) {
      ClassFile file = load(name.replace('.', '/'));
      for (MethodNode method : file == null ? List.<MethodNode>of() : file.declaredMethods()) {
        if (method.desc.startsWith("()")
            && (method.name.equals("<init>") || method.name.equals("provider"))) {
          use(new Member(name.replace('.', '/'), method.name, method.desc));
        }
      }
    }
  }

  private void use(Member member) {
    String signature = member.name() + member.type();
    ClassFile owner = load(member.owner());
    if (owner == null) {
      useOutside(member);
      return;
    }
    Set<String> outsideParents = new LinkedHashSet<>();
    List<ClassFile> ancestry = ancestry(owner, outsideParents);
    if (!member.isMethod()) {
      return;
    } else if (member.name().equals("<init>")) {
      create(ancestry, outsideParents);
    }
    for (ClassFile file : ancestry) {
      MethodNode method = file.method(member.name(), member.type());
      if (method != null) {
        reach(new Body(file, method));
        if (canBeOverridden(method) && calledByName.add(signature)) {
          for (Body body : awaitingCall.getOrDefault(signature, List.of())) {
            reach(body);
          }
        }
        return;
      }
    }
    for (String parent : outsideParents) {
      if (OutsideClasses.has(parent, member.name(), member.type())) {
        useOutside(new Member(parent, member.name(), member.type()));
      }
    }
  }

  private void useOutside(Member member) {
    if (!member.owner().startsWith("[")
        && outside.putIfAbsent(member.toString(), member) == null
        && member.owner().equals("java/util/ServiceLoader")) {
      provide(services);
    }
  }

  private void create(List<ClassFile> ancestry, Set<String> outsideParents) {
    if (!created.add(ancestry.get(0).name())) {
      return;
    }
    for (ClassFile file : ancestry) {
      for (MethodNode method : file.declaredMethods()) {
        if (canBeOverridden(method)) {
          String signature = method.name + method.desc;
          boolean called = calledByName.contains(signature);
          for (String parent : outsideParents) {
            called |= OutsideClasses.has(parent, method.name, method.desc);
          }
          if (called) {
            reach(new Body(file, method));
          } else {
            awaitingCall
                .computeIfAbsent(signature, unused -> new ArrayList<>())
                .add(new Body(file, method));
          }
        }
      }
    }
  }

  private static boolean canBeOverridden(MethodNode method) {
    return (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0
        && !method.name.startsWith("<");
  }

  private void reach(Body body) {
    if (body.owner().reach(body.method())) {
      unread.add(body);
    }
  }

  /** Returns a class and its supertypes in the plugin, nearest first, and collects the others. */
  private List<ClassFile> ancestry(ClassFile first, Set<String> outsideParents) {
    List<ClassFile> found = new ArrayList<>(List.of(first));
    for (int i = 0; i < found.size(); i++) {
      for (String name : found.get(i).supertypes()) {
        ClassFile parent = load(name);
        if (parent == null) {
          outsideParents.add(name);
        } else if (!found.contains(parent)) {
          found.add(parent);
        }
      }
    }
    return found;
  }

  /** Java's and the API's classes cannot be replaced, so a plugin's copy of one is passed over. */
  private @Nullable ClassFile load(String name) {
    ClassFile file = classes.get(name);
    if (file != null || !absent.add(name)) {
      return file;
    }
    boolean foreign = name.startsWith("java/") || OutsideClasses.isApi(name);
    byte[] bytes = foreign || isIncomplete() ? null : source.apply(name);
    if (bytes == null) {
      return null;
    }
    bytesRead += bytes.length;
    try {
      file = new ClassFile(bytes);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError damaged) {
      // The JVM will refuse it too, and say why.
      return null;
    }
    classes.put(name, file);
    MethodNode initialiser = file.method("<clinit>", "()V");
    if (initialiser != null) {
      reach(new Body(file, initialiser));
    }
    return file;
  }
}
