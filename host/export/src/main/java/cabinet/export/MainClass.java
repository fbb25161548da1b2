package cabinet.export;

import java.util.List;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Writes the class that a page starts in. */
final class MainClass {
  private static final String LIST = "java/util/ArrayList";
  private static final String TAKES_LIST = "(Ljava/util/List;)V";

  private MainClass() {}

  /**
   * Returns a class that calls the static method {@code start} of another. If there are activities,
   * it creates them, offers them to scripts, and passes them on. All names are internal ones.
   */
  static ClassNode calling(String starter, List<String> activities) {
    ClassNode type = new ClassNode();
    type.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, "cabinet/web/Main", null, "java/lang/Object", null);
    MethodVisitor main =
        type.visitMethod(
            Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, "main", "([Ljava/lang/String;)V", null, null);
    if (activities.isEmpty()) {
      main.visitMethodInsn(Opcodes.INVOKESTATIC, starter, "start", "()V", false);
    } else {
      startWith(activities, starter, main);
    }
    main.visitInsn(Opcodes.RETURN);
    return type;
  }

  private static void startWith(List<String> activities, String starter, MethodVisitor main) {
    create(LIST, main);
    for (String activity : activities) {
      main.visitInsn(Opcodes.DUP);
      create(activity, main);
      main.visitMethodInsn(Opcodes.INVOKEVIRTUAL, LIST, "add", "(Ljava/lang/Object;)Z", false);
      main.visitInsn(Opcodes.POP);
    }
    main.visitInsn(Opcodes.DUP);
    main.visitMethodInsn(
        Opcodes.INVOKESTATIC, "cabinet/web/Scripting", "install", TAKES_LIST, false);
    main.visitMethodInsn(Opcodes.INVOKESTATIC, starter, "start", TAKES_LIST, false);
  }

  private static void create(String type, MethodVisitor code) {
    code.visitTypeInsn(Opcodes.NEW, type);
    code.visitInsn(Opcodes.DUP);
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, type, "<init>", "()V", false);
  }
}
