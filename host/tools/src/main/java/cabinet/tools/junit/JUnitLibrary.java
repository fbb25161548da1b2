package cabinet.tools.junit;

import cabinet.system.files.Installation;
import cabinet.system.os.Failure;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What tests are compiled against and run with: JUnit, the API and the test kit. */
final class JUnitLibrary {
  private static final List<String> PACKAGES =
      List.of(
          "java.", "javax.", "org.junit.", "org.opentest4j.", "cabinet.api.", "cabinet.testkit.");

  private JUnitLibrary() {}

  /** Returns whether a qualified name is of the JDK or of these jars. */
  static boolean owns(String name) {
    return PACKAGES.stream().anyMatch(name::startsWith);
  }

  /** Returns the product's jars, or the class path if the host was started from one. */
  static List<Path> jars() {
    if (!Installation.jar().endsWith("cabinet.jar")) {
      return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
          .map(entry -> Path.of(entry).toAbsolutePath())
          .toList();
    }
    Path lib = Installation.libraries();
    List<Path> jars = new ArrayList<>();
    for (String name : List.of("api", "engine", "testkit")) {
      jars.add(lib.resolve("cabinet-" + name + ".jar"));
    }
    try (Stream<Path> listed = Files.list(lib.resolve("junit"))) {
      listed.filter(file -> file.toString().endsWith(".jar")).sorted().forEach(jars::add);
    } catch (IOException e) {
      throw new Failure(
          "JUnit is missing from " + lib.resolve("junit") + ". Install Cabinet again");
    }
    jars.add(Installation.plugins().resolve("cabinet-console.jar"));
    return jars;
  }
}
