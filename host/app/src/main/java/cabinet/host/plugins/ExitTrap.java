package cabinet.host.plugins;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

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
  private static final int TEXT = 1;
  private static final int METHOD = 10;
  private static final int POOL_SIZE_AT = 8;

  /** The bytes that follow each tag of the constant pool (JVMS 4.4), apart from a text's own. */
  private static final int[] SIZES = {
    0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  private static final Set<String> EXITS =
      Set.of("java/lang/System.exit", "java/lang/Runtime.exit", "java/lang/Runtime.halt");

  /** A word that is already in the pool of every class that has a method body. */
  private static final String NO_METHOD = "Code";

  private final ByteBuffer file;
  private final int[] starts;

  private ExitTrap(byte[] classFile) {
    file = ByteBuffer.wrap(classFile).position(POOL_SIZE_AT);
    starts = new int[file.getChar()];
    int index = 1;
    while (index < starts.length) {
      int tag = file.get();
      int start = file.position();
      starts[index] = start;
      file.position(start + SIZES[tag] + (tag == TEXT ? file.getChar(start) : 0));
      index += SIZES[tag] == Long.BYTES ? 2 : 1;
    }
  }

  /** Alters a class file in place. A malformed one is left for the JVM to refuse. */
  static void set(byte[] classFile) {
    try {
      new ExitTrap(classFile).redirect();
    } catch (IndexOutOfBoundsException | IllegalArgumentException | BufferUnderflowException e) {
      // defineClass says what is wrong with it.
    }
  }

  /** Returns whether an error is the trap closing. */
  static boolean caught(LinkageError error) {
    return error instanceof NoSuchMethodError
        && String.valueOf(error.getMessage()).contains("." + NO_METHOD + "(int)");
  }

  private void redirect() {
    List<Integer> exits = new ArrayList<>();
    int noMethod = 0;
    for (int index = 1; index < starts.length; index++) {
      int start = starts[index];
      int tag = start == 0 ? 0 : file.get(start - 1);
      if (tag == TEXT && text(start).equals(NO_METHOD)) {
        noMethod = index;
      } else if (tag == METHOD) {
        int nameAndType = follow(start + 2);
        if (EXITS.contains(text(follow(follow(start))) + "." + text(follow(nameAndType)))) {
          exits.add(nameAndType);
        }
      }
    }
    for (int nameAndType : noMethod == 0 ? List.<Integer>of() : exits) {
      file.putChar(nameAndType, (char) noMethod);
    }
  }

  private int follow(int reference) {
    return starts[file.getChar(reference)];
  }

  private String text(int start) {
    return new String(file.array(), start + 2, file.getChar(start), ISO_8859_1);
  }
}
