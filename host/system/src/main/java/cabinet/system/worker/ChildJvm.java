package cabinet.system.worker;

import cabinet.system.files.Installation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** How to start a JVM that runs {@link WorkerMain}. */
public record ChildJvm(List<String> javaFlags, Path cache) {
  /** These would add flags that may clash with the child's own, and print to its streams. */
  private static final Set<String> JAVA_VARIABLES =
      Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  Process start() throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    // Standard output carries the protocol, so the JVM itself must not write there.
    command.addAll(
        List.of(
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr"));
    command.addAll(javaFlags);
    String main = WorkerMain.class.getName();
    command.addAll(
        Installation.jar().endsWith("cabinet.jar")
            ? List.of("-Dcabinet.main=" + main, "-jar", Installation.jar().toString())
            : List.of("-cp", System.getProperty("java.class.path"), main));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().keySet().removeAll(JAVA_VARIABLES);
    return builder.start();
  }
}
