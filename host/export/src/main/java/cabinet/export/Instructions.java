package cabinet.export;

import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Replaces the instructions that TeaVM gives another meaning than the JVM does. */
final class Instructions {
  private static final String ARITHMETIC = "cabinet/web/jdk/Arithmetic";

  private Instructions() {}

  static void mend(ClassNode type) {
    if (type.name.equals(ARITHMETIC)) {
      return;
    }
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        mend(instruction, method.instructions);
      }
    }
  }

  private static void mend(AbstractInsnNode instruction, InsnList code) {
    switch (instruction.getOpcode()) {
      case Opcodes.IDIV, Opcodes.IREM -> checkDivisor(instruction, "(I)I", code);
      case Opcodes.LDIV, Opcodes.LREM -> checkDivisor(instruction, "(J)J", code);
      case Opcodes.D2I -> code.set(instruction, call("toInt", "(D)I"));
      case Opcodes.F2I -> code.set(instruction, call("toInt", "(F)I"));
      case Opcodes.D2L -> code.set(instruction, call("toLong", "(D)J"));
      case Opcodes.F2L -> code.set(instruction, call("toLong", "(F)J"));
      case Opcodes.L2F -> code.set(instruction, call("toFloat", "(J)F"));
      case Opcodes.FADD, Opcodes.FSUB, Opcodes.FMUL, Opcodes.FDIV, Opcodes.I2F, Opcodes.D2F ->
          code.insert(instruction, call("single", "(F)F"));
      case Opcodes.DADD, Opcodes.DMUL -> code.insertBefore(instruction, call("grouped", "(D)D"));
      case Opcodes.INVOKEDYNAMIC -> mendRecordHash((InvokeDynamicInsnNode) instruction, code);
      case Opcodes.INVOKEVIRTUAL, Opcodes.INVOKESTATIC -> {
        MethodInsnNode call = (MethodInsnNode) instruction;
        if (call.owner.startsWith("java/") && call.desc.endsWith(")F")) {
          code.insert(instruction, call("single", "(F)F"));
        }
      }
      default -> {}
    }
  }

  private static void checkDivisor(AbstractInsnNode division, String descriptor, InsnList code) {
    AbstractInsnNode divisor = division.getPrevious();
    boolean isNeverZero =
        (divisor.getOpcode() >= Opcodes.ICONST_1 && divisor.getOpcode() <= Opcodes.ICONST_5)
            || (divisor instanceof IntInsnNode small && small.operand != 0)
            || (divisor instanceof LdcInsnNode constant
                && constant.cst instanceof Number number
                && number.longValue() != 0);
    if (!isNeverZero) {
      code.insertBefore(division, call("divisor", descriptor));
    }
  }

  /** Writes out a record's {@code hashCode}: 31 times the hash so far, plus a component's. */
  private static void mendRecordHash(InvokeDynamicInsnNode call, InsnList code) {
    if (!call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")
        || !call.name.equals("hashCode")) {
      return;
    }
    InsnList sum = new InsnList();
    sum.add(new InsnNode(Opcodes.ICONST_0));
    for (Object argument : call.bsmArgs) {
      if (argument instanceof Handle field) {
        sum.add(new IntInsnNode(Opcodes.BIPUSH, 31));
        sum.add(new InsnNode(Opcodes.IMUL));
        sum.add(new InsnNode(Opcodes.SWAP));
        sum.add(new InsnNode(Opcodes.DUP_X1));
        sum.add(
            new FieldInsnNode(
                Opcodes.GETFIELD, field.getOwner(), field.getName(), field.getDesc()));
        addHash(Type.getType(field.getDesc()), sum);
        sum.add(new InsnNode(Opcodes.IADD));
      }
    }
    sum.add(new InsnNode(Opcodes.SWAP));
    sum.add(new InsnNode(Opcodes.POP));
    code.insert(call, sum);
    code.remove(call);
  }

  private static void addHash(Type type, InsnList code) {
    switch (type.getSort()) {
      case Type.BOOLEAN -> code.add(hashCode("java/lang/Boolean", "Z"));
      case Type.LONG -> code.add(hashCode("java/lang/Long", "J"));
      case Type.FLOAT -> code.add(hashCode("java/lang/Float", "F"));
      case Type.DOUBLE -> code.add(hashCode("java/lang/Double", "D"));
      case Type.OBJECT, Type.ARRAY -> code.add(hashCode("java/util/Objects", "Ljava/lang/Object;"));
      default -> {} // The smaller whole numbers are their own hash codes.
    }
  }

  private static MethodInsnNode hashCode(String owner, String argument) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, owner, "hashCode", "(" + argument + ")I");
  }

  private static MethodInsnNode call(String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, ARITHMETIC, name, descriptor);
  }
}
