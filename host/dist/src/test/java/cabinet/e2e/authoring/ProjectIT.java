package cabinet.e2e.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Product;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ProjectIT {
  @TempDir Path scratch;

  /** Maven runs offline: the project asks for the plugins that this build has already used. */
  @Test
  void aNewProjectWorksAsAPathWithMavenAndFromItsMain() {
    Product product = new Product(scratch);
    assertThat(product.run("new", "space-race").status()).isZero();

    String script = OS.WINDOWS.isCurrentOs() ? "mvn.cmd" : "mvn";
    String mvn = Path.of(System.getProperty("maven.home"), "bin", script).toString();
    String repository = "-Dmaven.repo.local=" + System.getProperty("localRepository");
    ProcessBuilder maven =
        product.command().command(mvn, "-B", "-o", repository, "-f", "space-race", "package");
    maven.environment().put("MAVEN_OPTS", "-XX:+UseSerialGC -XX:TieredStopAtLevel=1");
    assertThat(product.run(maven, "").out())
        .contains("Tests run: 2, Failures: 0, Errors: 0", "BUILD SUCCESS")
        .doesNotContain("WARN");
    assertThat(product.run(List.of("run", "space-race/target/space-race.jar"), "right\n").out())
        .contains("\"activity\":\"space-race\"", "\"player\":[3,3]");

    Product.Result tested = product.run("test", "./space-race", "space-race/tests");
    assertThat(tested.status()).as(tested.out() + tested.err()).isZero();

    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes =
        "space-race/target/classes"
            + File.pathSeparator
            + Product.folder()
            + "/lib/cabinet-api.jar";
    Product.Result played =
        product.run(product.command().command(java, "-cp", classes, "spacerace.SpaceRace"), "up\n");
    assertThat(played.out()).contains("You are at 2,2");
    assertThat(played.status()).isZero();
  }
}
