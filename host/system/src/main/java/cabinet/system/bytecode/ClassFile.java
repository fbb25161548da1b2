package cabinet.system.bytecode;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** One class of a plugin, as ASM reads it, with the lines that its instructions came from. */
public final class ClassFile {
  /** A field or a method, with its owner and its type in the JVM's spelling. */
  public record Member(String owner, String name, String type) {
    boolean isMethod() {
      return type.startsWith("(");
    }

    /** Returns {@code OWNER.NAME TYPE}. */
    @Override
    public String toString() {
      return owner + "." + name + " " + type;
    }
  }

  private final ClassNode node = new ClassNode();
  private final Set<MethodNode> reached = new HashSet<>();

  ClassFile(byte[] bytes) {
    new ClassReader(bytes).accept(node, ClassReader.SKIP_FRAMES);
  }

  public String name() {
    return node.name;
  }

  /** Returns the methods that can be reached, in the order of the source. */
  public List<MethodNode> methods() {
    return node.methods.stream().filter(reached::contains).toList();
  }

  public List<MethodNode> declaredMethods() {
    return node.methods;
  }

  /** Notes that a method can be reached, and returns whether that is news. */
  boolean reach(MethodNode method) {
    return reached.add(method);
  }

  /** Returns its superclass, and then its interfaces. */
  public List<String> supertypes() {
    List<String> names = new ArrayList<>(node.interfaces);
    if (node.superName != null) {
      names.add(0, node.superName);
    }
    return names;
  }

  @Nullable MethodNode method(String name, String type) {
    for (MethodNode method : node.methods) {
      if (method.name.equals(name) && method.desc.equals(type)) {
        return method;
      }
    }
    return null;
  }

  /** Returns what an instruction calls or accesses, or names as in {@code Math::random}. */
  public static List<Member> membersOf(AbstractInsnNode instruction) {
    List<Member> members = new ArrayList<>();
    if (instruction instanceof MethodInsnNode call) {
      members.add(new Member(call.owner, call.name, call.desc));
    } else if (instruction instanceof FieldInsnNode field) {
      members.add(new Member(field.owner, field.name, field.desc));
    } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      for (Object argument : dynamic.bsmArgs) {
        if (argument instanceof Handle handle) {
          members.add(new Member(handle.getOwner(), handle.getName(), handle.getDesc()));
        }
      }
    }
    return members;
  }

  /** Returns the file and line of an instruction, as far as the compiler kept them. */
  public String place(AbstractInsnNode instruction) {
    for (AbstractInsnNode at = instruction; at != null; at = at.getPrevious()) {
      if (at instanceof LineNumberNode line) {
        return place(line.line);
      }
    }
    return place(0);
  }

  public String place(int line) {
    String source = node.sourceFile == null ? node.name.replace('/', '.') : node.sourceFile;
    return line > 0 ? source + ":" + line : source;
  }
}
