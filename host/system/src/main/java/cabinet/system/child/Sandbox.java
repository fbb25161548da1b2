package cabinet.system.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Confinement by bubblewrap, which gives a process namespaces of its own. It sees the system's
 * libraries, Java and the files that it is given, all read-only, and no network or other process.
 */
public final class Sandbox {
  /** Only these of the system's folders, since people keep their own things elsewhere in /usr. */
  private static final List<String> SYSTEM =
      List.of(
          "/usr/lib",
          "/usr/lib64",
          "/lib",
          "/lib64",
          "/etc/ld.so.cache",
          "/etc/java",
          "/etc/java-" + Runtime.version().feature() + "-openjdk",
          "/etc/crypto-policies",
          "/usr/share/crypto-policies",
          "/usr/share/javazi-1.8",
          "/etc/fonts",
          "/usr/share/fonts");

  /** Bounds all the memory that a process writes to, in KiB, and not only Java's heap. */
  private static final String LIMIT_MEMORY = "ulimit -c 0; ulimit -d 1572864; exec \"$@\"";

  /** A child's temporary folder, which is in memory and is its own. */
  static final String TEMPORARY = "/cabinet-tmp";

  /** Bubblewrap before 0.8 has neither of these, and then a child gets no temporary folder. */
  private static final List<String> NEWER =
      List.of("--unshare-user", "--disable-userns", "--size", "67108864", "--tmpfs", TEMPORARY);

  private static final int PROBE_SECONDS = 10;

  private final String searchPath;
  private boolean probed;
  private String program = "";
  private List<String> extras = NEWER;
  private @Nullable String obstacle;

  /** Takes the environment, in whose {@code PATH} it looks for {@code bwrap} when first asked. */
  public Sandbox(Map<String, String> environment) {
    searchPath = environment.getOrDefault("PATH", "");
  }

  /** Returns whether a process can really be confined here. */
  public boolean isAvailable() {
    return obstacle().isEmpty();
  }

  /** Returns why nothing can be confined here, with the remedy, or else nothing. */
  public synchronized Optional<String> obstacle() {
    if (!probed) {
      probed = true;
      obstacle = probe();
    }
    return Optional.ofNullable(obstacle);
  }

  private @Nullable String probe() {
    if (!System.getProperty("os.name").equals("Linux")) {
      return "only Linux can confine a plugin. Use a Linux container or virtual machine";
    }
    for (String folder : searchPath.split(File.pathSeparator, -1)) {
      File candidate = new File(folder, "bwrap");
      if (candidate.isAbsolute() && candidate.isFile() && candidate.canExecute()) {
        program = candidate.getPath();
        if (tryToStartJava() == null) {
          return null;
        }
        extras = List.of();
        String failure = tryToStartJava();
        return failure == null
            ? null
            : "bubblewrap does not work here ("
                + failure
                + "). It needs user namespaces, which a container or a security policy may forbid";
      }
    }
    return "bubblewrap is not installed. Install your distribution's package 'bubblewrap'";
  }

  /** Returns what went wrong, or null. That flag ends Java's launcher before it starts a JVM. */
  private @Nullable String tryToStartJava() {
    try {
      Process process =
          around(List.of(ChildJvm.java(), "-fullversion"), List.of())
              .redirectErrorStream(true)
              .start();
      if (!process.waitFor(PROBE_SECONDS, TimeUnit.SECONDS)) {
        process.destroyForcibly();
        return "it did not answer";
      }
      return process.exitValue() == 0
          ? null
          : new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    } catch (IOException e) {
      return e.toString();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return "it was interrupted";
    }
  }

  /** Returns a builder that runs a command confined, where it can also read some files. */
  ProcessBuilder around(List<String> command, List<Path> readable) {
    List<String> words = new ArrayList<>(List.of("/bin/sh", "-c", LIMIT_MEMORY, "sh", program));
    Collections.addAll(words, "--unshare-all", "--die-with-parent", "--new-session");
    Collections.addAll(words, "--cap-drop", "ALL", "--hostname", "cabinet");
    words.addAll(extras);
    for (String folder : SYSTEM) {
      Collections.addAll(words, "--ro-bind-try", folder, folder);
    }
    String javaHome = System.getProperty("java.home");
    Collections.addAll(words, "--ro-bind", javaHome, javaHome);
    for (Path path : readable) {
      String name = path.toAbsolutePath().normalize().toString();
      Collections.addAll(words, "--ro-bind-try", name, name);
    }
    Collections.addAll(words, "--proc", "/proc", "--dev", "/dev", "--chdir", "/");
    Collections.addAll(words, "--remount-ro", "/proc", "--remount-ro", "/dev", "--remount-ro", "/");
    words.add("--");
    words.addAll(command);
    // Bubblewrap's own environment can be read from inside, so it is cleared out here.
    ProcessBuilder builder = new ProcessBuilder(words).directory(new File("/"));
    builder.environment().clear();
    builder.environment().put("LC_ALL", "C.UTF-8");
    return builder;
  }
}
