package cabinet.host.check;

import cabinet.host.plugins.ConstantPool;
import cabinet.host.plugins.ConstantPool.Member;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The instructions of one class, with the lines that they came from (JVMS 4.1 and 6.5). */
final class ClassFile {
  static final int GET_STATIC = 178;
  static final int PUT_STATIC = 179;
  static final int GET_FIELD = 180;
  static final int PUT_FIELD = 181;

  static final int INVOKE_STATIC = 184;
  static final int INVOKE_DYNAMIC = 186;

  private static final int INCREMENT = 132;
  private static final int TABLE_SWITCH = 170;
  private static final int LOOKUP_SWITCH = 171;
  private static final int WIDE = 196;

  /** The length of each instruction, by opcode, twenty to a line. */
  private static final String LENGTHS =
      "11111111111111112323"
          + "32222211111111111111"
          + "11111111111111222221"
          + "11111111111111111111"
          + "11111111111111111111"
          + "11111111111111111111"
          + "11111111111131111111"
          + "11111111111113333333"
          + "33333333320011111133"
          + "33333553231133110433"
          + "55";

  /** One instruction. Its line is 0 where the compiler kept none. */
  record Instruction(int opcode, @Nullable Member member, int line) {}

  record Method(String name, List<Instruction> code) {}

  private final ByteBuffer file;
  private final ConstantPool pool;
  private final String name;
  private final Set<String> used = new LinkedHashSet<>();
  private final List<Method> methods = new ArrayList<>();
  private final List<Member> references = new ArrayList<>();
  private String source;

  ClassFile(byte[] bytes) {
    file = ByteBuffer.wrap(bytes);
    pool = new ConstantPool(file);
    skip(2);
    name = pool.className(file.getChar());
    source = name.replace('/', '.');
    used.add(pool.className(file.getChar()));
    for (int left = file.getChar(); left > 0; left--) {
      used.add(pool.className(file.getChar()));
    }
    for (int left = file.getChar(); left > 0; left--) {
      skip(6);
      attributes("", () -> {});
    }
    for (int left = file.getChar(); left > 0; left--) {
      skip(2);
      String method = pool.text(file.getChar());
      skip(2);
      attributes("Code", () -> methods.add(new Method(method, code())));
    }
    attributes("SourceFile", () -> source = pool.text(file.getChar()));
    for (int index = 1; index < pool.size(); index++) {
      int tag = pool.tag(index);
      if (tag == ConstantPool.METHOD_HANDLE) {
        references.add(pool.member(index));
      } else if (tag >= ConstantPool.FIELD && tag <= ConstantPool.INTERFACE_METHOD) {
        used.add(pool.member(index).owner());
      }
    }
  }

  String name() {
    return name;
  }

  /** Returns the classes that it extends, or whose members it names. */
  Set<String> used() {
    return used;
  }

  List<Method> methods() {
    return methods;
  }

  /** Returns the methods that it names without calling, as in {@code Math::random}. */
  List<Member> references() {
    return references;
  }

  String place(int line) {
    return line > 0 ? source + ":" + line : source;
  }

  private void attributes(String wanted, Runnable reader) {
    for (int left = file.getChar(); left > 0; left--) {
      String kind = pool.text(file.getChar());
      int length = file.getInt();
      int end = file.position() + length;
      if (kind.equals(wanted)) {
        reader.run();
      }
      file.position(end);
    }
  }

  private List<Instruction> code() {
    skip(4);
    int length = file.getInt();
    int start = file.position();
    skip(length);
    skip(8 * file.getChar());
    NavigableMap<Integer, Integer> lines = new TreeMap<>(Map.of(0, 0));
    attributes(
        "LineNumberTable",
        () -> {
          for (int left = file.getChar(); left > 0; left--) {
            lines.put((int) file.getChar(), (int) file.getChar());
          }
        });
    List<Instruction> code = new ArrayList<>();
    for (int at = 0; at < length; at += lengthAt(start, at)) {
      int opcode = file.get(start + at) & 0xFF;
      boolean names = opcode >= GET_STATIC && opcode <= INVOKE_DYNAMIC;
      Member member = names ? pool.member(file.getChar(start + at + 1)) : null;
      code.add(new Instruction(opcode, member, lines.floorEntry(at).getValue()));
    }
    return code;
  }

  private int lengthAt(int start, int at) {
    int opcode = file.get(start + at) & 0xFF;
    int head = 4 - at % 4;
    int table = start + at + head;
    return switch (opcode) {
      case TABLE_SWITCH -> head + 12 + 4 * (file.getInt(table + 8) - file.getInt(table + 4) + 1);
      case LOOKUP_SWITCH -> head + 8 + 8 * file.getInt(table + 4);
      case WIDE -> (file.get(start + at + 1) & 0xFF) == INCREMENT ? 6 : 4;
      default -> LENGTHS.charAt(opcode) - '0';
    };
  }

  private void skip(int bytes) {
    file.position(file.position() + bytes);
  }
}
