package cabinet.e2e.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Frozen;
import cabinet.e2e.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The promise to authors. When this fails, mend the product: the frozen files never change. */
class FrozenIT {
  private static final Path FROZEN = Frozen.path("");

  @TempDir Path scratch;

  @Test
  void aPluginWrittenForTheFirstReleaseStillCompilesAndRuns() {
    Product product = new Product(scratch);
    String jar = product.plugins() + "/lights.jar";
    assertThat(product.run("pack", FROZEN + "/Lights.java", "-o", jar).err()).isEmpty();
    assertLightsPlays(product);
  }

  @Test
  void aJarBuiltByTheFirstReleaseStillRuns() throws IOException {
    Product product = new Product(scratch);
    Files.copy(FROZEN.resolve("1/jars/lights.jar"), product.plugins().resolve("lights.jar"));
    assertLightsPlays(product);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.1/parlour", "1.1/home/plugins/parlour.jar"})
  void aPluginForRelease11StillRunsAsSourceAndAsAJar(String plugin) {
    String script = Frozen.path("1.1/parlour.script").toString();
    Product.Result result =
        new Product(scratch).run("run", Frozen.path(plugin).toString(), "--script", script);
    assertThat(result.out())
        .as(result.err())
        .isEqualTo(
            """
            {"activity":"parlour","seed":5,"time":0,"outcome":"playing","message":null,"carries":2,\
            "said":"1b","carried":21,"leaning":true,"day":"2027-03-14","pixel":"ffffd000","coins":2}
            """);
  }

  private void assertLightsPlays(Product product) {
    assertThat(product.run("run", "lights", "--script", FROZEN + "/lights.script").out())
        .isEqualTo(
            """
            {"activity":"lights","seed":5,"time":350,"outcome":"won","message":"0 left","lit":[],\
            "cursor":[0,1],"aim":{"x":1.5,"y":2},"rolled":[1,4,3,2,54,7],"note":"hello there",\
            "glow":4,"moves":3,"peeks":3,"left":0,"saved":false}
            """);
    assertThat(scratch.resolve("lights.txt")).hasContent("[0,0, 1,1, 2,2]");
    assertThat(product.run("lights", "--renderer", "summary").out())
        .isEqualTo("Lights: 13 nodes, 5 cards, [Lit: [0,0, 1,1, 2,2]], ffffffff\n");
  }
}
