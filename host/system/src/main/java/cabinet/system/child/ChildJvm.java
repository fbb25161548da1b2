package cabinet.system.child;

import cabinet.system.files.Installation;
import cabinet.system.os.Failure;
import cabinet.system.os.ShutdownHook;
import cabinet.system.os.Streams;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How to start another JVM that runs one of Cabinet's classes.
 *
 * @param cache a folder for the child's copies of jars, if it may write there
 * @param sandbox what confines it, which must be available; or null for the user's own rights
 */
public record ChildJvm(List<String> javaFlags, Path cache, @Nullable Sandbox sandbox) {
  /** The launcher names its class-data archive in this property, for children to use too. */
  private static final String ARCHIVE = "cabinet.archive";

  private static final String CONFINED = "cabinet.confined";

  /** These would add flags that may clash with the child's own, and print to its streams. */
  private static final Set<String> JAVA_VARIABLES =
      Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  /** Standard output carries the protocol, so the JVM itself must not write there. */
  private static final List<String> USUAL_FLAGS =
      List.of(
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData",
          "-Xlog:disable",
          "-XX:+DisplayVMOutputToStderr",
          "-Xms8m");

  private static final List<String> CONFINED_FLAGS =
      List.of(
          "-Xmx512m",
          "-XX:MaxMetaspaceSize=256m",
          "-XX:MaxDirectMemorySize=128m",
          "-Djava.awt.headless=true",
          "-Djava.io.tmpdir=" + Sandbox.TEMPORARY,
          "-D" + CONFINED + "=true");

  /** Returns the same with more flags, which override the earlier ones. */
  public ChildJvm with(List<String> moreFlags) {
    List<String> flags = new ArrayList<>(javaFlags);
    flags.addAll(moreFlags);
    return new ChildJvm(flags, cache, sandbox);
  }

  public boolean isConfined() {
    return sandbox != null;
  }

  static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /**
   * Starts it.
   *
   * @param readable the files and folders that it needs, which are all that it sees if confined
   * @param printed takes whatever it writes to standard error
   * @throws Failure if it cannot be started
   */
  public ChildProcess start(Class<?> main, List<Path> readable, OutputStream printed) {
    List<Path> needed = new ArrayList<>(readable);
    List<String> command = new ArrayList<>(List.of(java()));
    command.addAll(USUAL_FLAGS);
    if (sandbox != null) {
      command.addAll(CONFINED_FLAGS);
      command.add("-Duser.language=" + Locale.getDefault().getLanguage());
      command.add("-Duser.country=" + Locale.getDefault().getCountry());
    }
    command.addAll(javaFlags);
    command.addAll(program(main, needed));
    if (sandbox != null) {
      return new ChildProcess(sandbox.around(command, needed), printed);
    }
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().keySet().removeAll(JAVA_VARIABLES);
    return new ChildProcess(builder, printed);
  }

  /** Returns the words that name the program, and adds the files that they name to a list. */
  private static List<String> program(Class<?> main, List<Path> needed) {
    List<String> words = new ArrayList<>();
    if (!Installation.jar().endsWith("cabinet.jar")) {
      List<String> classPath = new ArrayList<>();
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
        // A folder may be an author's whole project, so only one that is Cabinet's own is kept.
        Path path = Path.of(entry).toAbsolutePath().normalize();
        if (Files.isRegularFile(path) || Files.isDirectory(path.resolve("cabinet"))) {
          needed.add(path);
          classPath.add(path.toString());
        }
      }
      return List.of("-cp", String.join(File.pathSeparator, classPath), main.getName());
    }
    String archive = System.getProperty(ARCHIVE);
    if (archive != null) {
      Path path = Path.of(archive).toAbsolutePath().normalize();
      needed.add(path);
      words.add("-XX:SharedArchiveFile=" + path);
      Collections.addAll(words, "-XX:+UnlockDiagnosticVMOptions", "-XX:ArchiveRelocationMode=0");
    }
    needed.add(Installation.jar());
    Collections.addAll(
        words, "-Dcabinet.main=" + main.getName(), "-jar", Installation.jar().toString());
    return words;
  }

  /**
   * Prepares the child's own side: what plugins print goes to standard error, and the process ends
   * with its parent. Returns the stream for messages to the parent.
   */
  public static OutputStream becomeChild() {
    Streams streams = Streams.ofProcess();
    streams.divertTo(streams.err());
    ShutdownHook.install(streams);
    // The kernel ends a confined child. Any other has to look for itself.
    if (!Boolean.getBoolean(CONFINED)) {
      Thread watch =
          new Thread("cabinet-parent-watch") {
            @Override
            public void run() {
              ProcessHandle.current().parent().ifPresent(parent -> parent.onExit().join());
              ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
              Runtime.getRuntime().halt(1);
            }
          };
      watch.setDaemon(true);
      watch.start();
    }
    return new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
  }
}
