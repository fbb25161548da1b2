package cabinet.web.jdk.java.io;

import cabinet.web.jdk.Instance;
import java.io.ByteArrayOutputStream;

/** The method of Java 11. */
public final class ByteArrayOutputStreamPatch {
  private ByteArrayOutputStreamPatch() {}

  @Instance
  public static void writeBytes(ByteArrayOutputStream out, byte[] bytes) {
    out.write(bytes, 0, bytes.length);
  }
}
