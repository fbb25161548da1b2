package cabinet.system.plugins;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Keeps a plugin from ending the process while it is probed, which would stop every command. Java
 * has no hook for this, so a class's calls of {@code System.exit}, {@code Runtime.exit} and {@code
 * Runtime.halt} are pointed at a method that does not exist. A plugin in play is not altered.
 */
final class ExitTrap {
  private static final Set<String> EXITS =
      Set.of("java/lang/System.exit", "java/lang/Runtime.exit", "java/lang/Runtime.halt");
  private static final String NO_METHOD = "exitWhileLoading";

  private ExitTrap() {}

  /** Returns a class file with the trap set. A malformed one is left for the JVM to refuse. */
  static byte[] set(byte[] classFile) {
    String text = new String(classFile, ISO_8859_1);
    if (!text.contains("exit") && !text.contains("halt")) {
      return classFile;
    }
    try {
      ClassWriter writer = new ClassWriter(0);
      new ClassReader(classFile).accept(new Redirect(writer), 0);
      return writer.toByteArray();
    } catch (RuntimeException e) {
      return classFile;
    }
  }

  /** Returns whether an error is the trap closing. */
  static boolean caught(LinkageError error) {
    return error instanceof NoSuchMethodError
        && String.valueOf(error.getMessage()).contains(NO_METHOD);
  }

  private static final class Redirect extends ClassVisitor {
    Redirect(ClassVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String name, String type, String generic, String[] throwing) {
      return new MethodVisitor(api, super.visitMethod(access, name, type, generic, throwing)) {
        @Override
        public void visitMethodInsn(
            int opcode, String owner, String called, String its, boolean inInterface) {
          String target = EXITS.contains(owner + "." + called) ? NO_METHOD : called;
          super.visitMethodInsn(opcode, owner, target, its, inInterface);
        }
      };
    }
  }
}
