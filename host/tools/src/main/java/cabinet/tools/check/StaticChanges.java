package cabinet.tools.check;

import cabinet.system.bytecode.ClassFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Finds static fields that change after their class is initialised: by assignment, or within one
 * expression such as {@code GRID[row][col] = 1} or {@code SEEN.add(cell)}. A change that is made
 * through a local variable is left for the second JVM to notice.
 */
final class StaticChanges {
  private static final Pattern MUTATOR =
      Pattern.compile(
          "(add|put|remove|offer|poll|retain|replace)(All|If|IfAbsent|First|Last)?|set|clear|push"
              + "|pop|merge|sort|append|next(Int|Long|Double|Boolean)|\\w+AndGet|getAnd\\w+");

  private final MethodNode method;

  /** For each instruction, which instructions produced the values on the stack before it. */
  private final Frame<SourceValue>[] frames;

  private StaticChanges(ClassFile file, MethodNode method) throws AnalyzerException {
    this.method = method;
    SourceInterpreter throughDuplicates =
        new SourceInterpreter(Opcodes.ASM9) {
          @Override
          public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
            return instruction instanceof VarInsnNode
                ? super.copyOperation(instruction, value)
                : value;
          }
        };
    frames = new Analyzer<>(throughDuplicates).analyze(file.name(), method);
  }

  static List<Finding> in(ClassFile file, OwnCode code) {
    List<Finding> found = new ArrayList<>();
    Set<String> initialisers = initialisers(file);
    for (MethodNode method : file.methods()) {
      if (!initialisers.contains(method.name) && !method.name.startsWith("lambda$static")) {
        for (FieldInsnNode field : changedBy(file, method)) {
          if (code.has(field.owner) && !field.name.startsWith("$")) {
            found.add(
                new Finding(
                    Rule.STATIC, file.place(field), "it changes the static field " + field.name));
          }
        }
      }
    }
    return found;
  }

  /** Returns the methods that run before any session: main, the initialiser and its helpers. */
  private static Set<String> initialisers(ClassFile file) {
    Set<String> names = new HashSet<>(Set.of("<clinit>", "main"));
    Set<String> calledLater = new HashSet<>();
    for (MethodNode method : file.methods()) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof MethodInsnNode call
            && call.getOpcode() == Opcodes.INVOKESTATIC
            && call.owner.equals(file.name())) {
          (method.name.equals("<clinit>") ? names : calledLater).add(call.name);
        }
      }
    }
    names.removeAll(calledLater);
    return names;
  }

  private static List<FieldInsnNode> changedBy(ClassFile file, MethodNode method) {
    try {
      StaticChanges analysis = new StaticChanges(file, method);
      return Stream.of(method.instructions.toArray())
          .map(analysis::changedBy)
          .filter(Objects::nonNull)
          .toList();
    } catch (AnalyzerException e) {
      return List.of(); // The JVM will refuse this method, and play will report that.
    }
  }

  private @Nullable FieldInsnNode changedBy(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (opcode == Opcodes.PUTSTATIC) {
      return (FieldInsnNode) instruction;
    } else if (opcode == Opcodes.PUTFIELD) {
      return staticBehind(instruction, 1);
    } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
      return staticBehind(instruction, 2);
    } else if (instruction instanceof MethodInsnNode call && isMutator(call)) {
      return staticBehind(instruction, Type.getArgumentCount(call.desc));
    }
    return null;
  }

  /** Immutable values, such as a BigDecimal or a String, have methods with these names too. */
  private static boolean isMutator(MethodInsnNode call) {
    return call.getOpcode() != Opcodes.INVOKESTATIC
        && call.owner.matches("java/util/.*|java/lang/StringBuilder|cabinet/api/Dice")
        && MUTATOR.matcher(call.name).matches();
  }

  /** Returns the static field that an operand is, or is a part of. The top operand has depth 0. */
  private @Nullable FieldInsnNode staticBehind(AbstractInsnNode instruction, int depth) {
    Frame<SourceValue> frame = frames[method.instructions.indexOf(instruction)];
    if (frame == null) {
      return null;
    }
    Set<AbstractInsnNode> sources = frame.getStack(frame.getStackSize() - 1 - depth).insns;
    if (sources.size() != 1) {
      return null;
    }
    AbstractInsnNode source = sources.iterator().next();
    return switch (source.getOpcode()) {
      case Opcodes.GETSTATIC -> (FieldInsnNode) source;
      case Opcodes.GETFIELD, Opcodes.CHECKCAST -> staticBehind(source, 0);
      case Opcodes.AALOAD -> staticBehind(source, 1);
      default -> null;
    };
  }
}
