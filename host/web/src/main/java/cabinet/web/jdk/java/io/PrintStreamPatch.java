package cabinet.web.jdk.java.io;

import cabinet.web.jdk.Instance;
import java.io.PrintStream;

/** What an author's debugging output may use. It goes to the browser's console. */
public final class PrintStreamPatch {
  private PrintStreamPatch() {}

  @Instance
  public static void print(PrintStream out, boolean value) {
    out.print(String.valueOf(value));
  }

  @Instance
  public static void print(PrintStream out, float value) {
    out.print(String.valueOf(value));
  }

  @Instance
  public static void println(PrintStream out, char[] text) {
    out.println(new String(text));
  }
}
