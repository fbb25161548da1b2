package cabinet.tools.check;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** One class of an activity, as ASM reads it, with the lines that its instructions came from. */
final class ClassFile {
  /** A field or a method, with its owner and its type in the JVM's spelling. */
  record Member(String owner, String name, String type) {}

  private final ClassNode node = new ClassNode();

  ClassFile(byte[] bytes) {
    new ClassReader(bytes).accept(node, ClassReader.SKIP_FRAMES);
  }

  String name() {
    return node.name;
  }

  List<MethodNode> methods() {
    return node.methods;
  }

  /** Returns the classes that it extends, or whose members it names. */
  Set<String> used() {
    Set<String> used = new LinkedHashSet<>(node.interfaces);
    used.add(String.valueOf(node.superName));
    for (MethodNode method : node.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        membersOf(instruction).forEach(member -> used.add(member.owner()));
      }
    }
    return used;
  }

  /** Returns what an instruction calls or accesses, or names as in {@code Math::random}. */
  static List<Member> membersOf(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      return List.of(new Member(call.owner, call.name, call.desc));
    } else if (instruction instanceof FieldInsnNode field) {
      return List.of(new Member(field.owner, field.name, field.desc));
    } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      return Stream.of(dynamic.bsmArgs)
          .filter(Handle.class::isInstance)
          .map(Handle.class::cast)
          .map(handle -> new Member(handle.getOwner(), handle.getName(), handle.getDesc()))
          .toList();
    }
    return List.of();
  }

  /** Returns the file and line of an instruction, as far as the compiler kept them. */
  String place(AbstractInsnNode instruction) {
    for (AbstractInsnNode at = instruction; at != null; at = at.getPrevious()) {
      if (at instanceof LineNumberNode line) {
        return place(line.line);
      }
    }
    return place(0);
  }

  String place(int line) {
    String source = node.sourceFile == null ? node.name.replace('/', '.') : node.sourceFile;
    return line > 0 ? source + ":" + line : source;
  }
}
