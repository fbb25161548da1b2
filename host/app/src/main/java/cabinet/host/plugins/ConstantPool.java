package cabinet.host.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/** The table of names at the start of a class file (JVMS 4.4). */
public final class ConstantPool {
  public static final int TEXT = 1;
  public static final int FIELD = 9;
  public static final int METHOD = 10;
  public static final int INTERFACE_METHOD = 11;
  public static final int METHOD_HANDLE = 15;

  private static final int SIZE_AT = 8;

  /** The bytes that follow each tag, apart from a text's own. */
  private static final int[] SIZES = {
    0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  /** A field or a method, with its owner and type in the JVM's spelling. */
  public record Member(String owner, String name, String type) {}

  private final ByteBuffer file;
  private final int[] starts;

  /** Reads the pool of a whole class file, and leaves the buffer just after it. */
  public ConstantPool(ByteBuffer file) {
    this.file = file;
    starts = new int[file.getChar(SIZE_AT)];
    file.position(SIZE_AT + 2);
    int index = 1;
    while (index < starts.length) {
      int tag = file.get();
      int start = file.position();
      starts[index] = start;
      file.position(start + SIZES[tag] + (tag == TEXT ? file.getChar(start) : 0));
      index += SIZES[tag] == Long.BYTES ? 2 : 1;
    }
  }

  public int size() {
    return starts.length;
  }

  /** Returns the kind of an entry, or 0 for an index that is not in use. */
  public int tag(int index) {
    return starts[index] == 0 ? 0 : file.get(starts[index] - 1);
  }

  public String text(int index) {
    byte[] bytes = new byte[link(index, 0)];
    file.get(starts[index] + 2, bytes);
    return new String(bytes, UTF_8);
  }

  public String className(int index) {
    return text(link(index, 0));
  }

  /** Returns the member that an entry names, or that a method handle stands for. */
  public Member member(int index) {
    if (tag(index) == METHOD_HANDLE) {
      return member(link(index, 1));
    }
    // A dynamic call has a name and a type, but no owner.
    String owner = tag(index) > INTERFACE_METHOD ? "" : className(link(index, 0));
    int nameAndType = link(index, 2);
    return new Member(owner, text(link(nameAndType, 0)), text(link(nameAndType, 2)));
  }

  /** Gives a member the text at another index as its name. */
  void rename(int member, int text) {
    file.putChar(starts[link(member, 2)], (char) text);
  }

  private int link(int index, int offset) {
    return file.getChar(starts[index] + offset);
  }
}
