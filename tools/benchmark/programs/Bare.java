import java.io.IOException;

/** The least that a JVM can do: it prints a word, and waits for the end of its input. */
public final class Bare {
  public static void main(String[] args) throws IOException {
    System.out.println(args[0]);
    System.in.read();
  }
}
