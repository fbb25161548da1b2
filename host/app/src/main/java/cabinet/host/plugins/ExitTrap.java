package cabinet.host.plugins;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Keeps a plugin from ending the process during its trial, which would stop every command. Java has
 * no hook for this, so a class's references to {@code System.exit}, {@code Runtime.exit} and {@code
 * Runtime.halt} are pointed at a method that does not exist. A plugin in play is not altered.
 */
final class ExitTrap {
  private static final Set<String> EXITS =
      Set.of("java/lang/System.exit", "java/lang/Runtime.exit", "java/lang/Runtime.halt");

  /** A word that is already in the pool of every class that has a method body. */
  private static final String NO_METHOD = "Code";

  private ExitTrap() {}

  /** Alters a class file in place. A malformed one is left for the JVM to refuse. */
  static void set(byte[] classFile) {
    try {
      redirect(new ConstantPool(ByteBuffer.wrap(classFile)));
    } catch (IndexOutOfBoundsException | IllegalArgumentException | BufferUnderflowException e) {
      // defineClass says what is wrong with it.
    }
  }

  /** Returns whether an error is the trap closing. */
  static boolean caught(LinkageError error) {
    return error instanceof NoSuchMethodError
        && String.valueOf(error.getMessage()).contains("." + NO_METHOD + "(int)");
  }

  private static void redirect(ConstantPool pool) {
    List<Integer> exits = new ArrayList<>();
    int noMethod = 0;
    for (int index = 1; index < pool.size(); index++) {
      if (pool.tag(index) == ConstantPool.TEXT && pool.text(index).equals(NO_METHOD)) {
        noMethod = index;
      } else if (pool.tag(index) == ConstantPool.METHOD) {
        ConstantPool.Member method = pool.member(index);
        if (EXITS.contains(method.owner() + "." + method.name())) {
          exits.add(index);
        }
      }
    }
    for (int exit : noMethod == 0 ? List.<Integer>of() : exits) {
      pool.rename(exit, noMethod);
    }
  }
}
