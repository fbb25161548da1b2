package cabinet.system.bytecode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class ReachTest {
  private static byte[] classFile(String name) {
    try (InputStream in = ReachTest.class.getResourceAsStream("/" + name + ".class")) {
      return in != null && name.contains("ReachTest$") ? in.readAllBytes() : null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Set<String> reachesOf(Class<?> type) {
    return Reach.namesIn(
        new ReachableCode(List.of(type.getName()), List.of(), ReachTest::classFile));
  }

  abstract static class Tool {
    abstract Object use() throws IOException;
  }

  static final class Dialler extends Tool {
    @Override
    Object use() throws IOException {
      return new Socket();
    }

    Object neverCalled() {
      return new ProcessBuilder();
    }
  }

  @Test
  void whereTestsMayCallAnythingEveryMethodCounts() {
    List<String> names = List.of(Dialler.class.getName().replace('.', '/'));

    assertThat(Reach.namesIn(ReachableCode.whole(names, ReachTest::classFile)))
        .containsExactly("network", "processes");
  }

  static final class NeverMade extends Tool {
    @Override
    Object use() {
      return javax.sound.sampled.AudioSystem.getMixerInfo();
    }
  }

  static final class Caller implements Callable<Object> {
    private final Tool tool = new Dialler();

    @Override
    public Object call() throws IOException {
      return tool.use();
    }

    public static void main(String[] args) throws IOException {
      System.loadLibrary(new NeverMade().use().toString());
    }
  }

  @Test
  void onlyWhatIsCreatedAndCalledCounts() {
    assertThat(reachesOf(Caller.class)).containsExactly("network");
  }

  static final class Early {
    static final Predicate<File> TEST = File::exists;

    private static native void beep();

    Early() {
      beep();
    }
  }

  @Test
  void initialisersMethodReferencesAndNativeMethodsCount() {
    assertThat(reachesOf(Early.class)).containsExactly("files", "native");
  }

  static final class Tidy implements Callable<Object> {
    @Override
    public Object call() throws IOException {
      try (InputStream in = getClass().getResource(new File("a/b").getName()).openStream();
          Scanner words = new Scanner(in, UTF_8)) {
        return Path.of(words.next()).getFileName();
      }
    }
  }

  static final class Untidy implements Callable<Object> {
    @Override
    public Object call() throws IOException {
      return new Scanner(Path.of("a"), UTF_8);
    }
  }

  @Test
  void namesAndResourcesAreNoFiles() {
    assertThat(reachesOf(Tidy.class)).isEmpty();
    assertThat(reachesOf(Untidy.class)).containsExactly("files");
  }

  @Test
  void damagedClassesNeverEndTheScan() {
    Dice dice = new Dice(1);
    Set<Set<String>> seen = new HashSet<>();
    for (int i = 0; i < 500; i++) {
      Function<String, byte[]> damaged =
          name -> {
            byte[] bytes = classFile(name);
            if (bytes != null) {
              bytes[dice.nextInt(bytes.length)] = (byte) dice.nextInt(256);
            }
            return bytes;
          };
      seen.add(
          Reach.namesIn(new ReachableCode(List.of(Caller.class.getName()), List.of(), damaged)));
    }
    assertThat(seen).contains(Set.of(), Set.of("network"));
  }
}
