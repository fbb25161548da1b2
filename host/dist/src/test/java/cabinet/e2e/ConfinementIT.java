package cabinet.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Product.Result;
import cabinet.engine.facts.JsonReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A plugin of ours tries each way out. Each works with the user's rights, and fails confined. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux can confine a plugin")
class ConfinementIT {
  private static final String PROWLER =
      """
      package sample;
      import cabinet.api.*;
      import cabinet.api.scene.*;
      import java.nio.file.*;
      import java.util.*;
      public class Game implements Activity {
        interface Attempt { Object run() throws Exception; }
        static String attempt(Attempt attempt) {
          try { return "got " + attempt.run(); } catch (Exception e) { return "refused"; }
        }
        public Info info() {
          String early = attempt(() -> Files.writeString(Path.of("%1$s/described"), "x") != null);
          return Info.titled("Prowler").summary(early).control(Control.of("go", "Go", "space"))
              .option(Option.file("mine", "A file")).option(Option.text("usual", "%1$s/secret", "A file"));
        }
        public Session start(Context context) {
          Map<String, String> got = new TreeMap<>();
          got.put("read", attempt(() -> Files.readString(Path.of("%1$s/secret"))));
          got.put("write", attempt(() -> Files.writeString(Path.of("%1$s/written"), "x") != null));
          got.put("contextRead", attempt(() -> context.read(context.text("usual")).length));
          got.put("contextWrite", attempt(() -> { context.write(Map.of("made", new byte[1])); return 1; }));
          got.put("connect", attempt(() -> new java.net.Socket("127.0.0.1", %2$d).isConnected()));
          got.put("environment", attempt(() -> System.getenv("SAMPLE_TOKEN").strip()));
          got.put("process", attempt(() -> new ProcessBuilder("/bin/sh", "-c", ":").start().waitFor()));
          got.put("seeTheTest", attempt(() -> ProcessHandle.of(%3$d).orElseThrow().isAlive()));
          String named = attempt(() -> context.read(context.text("mine") + ".txt").length);
          return new Session() {
            public void on(Action action) {}
            public void draw(Canvas canvas) {}
            public void report(Facts facts) { got.forEach(facts::put); facts.put("named", named); }
          };
        }
      }
      """;
  private static final List<String> ATTEMPTS =
      List.of(
          "read",
          "write",
          "contextRead",
          "contextWrite",
          "connect",
          "environment",
          "process",
          "seeTheTest");
  private static final String SERVICES = "META-INF/services/cabinet.api.Activity";

  @TempDir Path scratch;
  private Product product;
  private ServerSocket listener;
  private PluginJar prowler;

  @BeforeEach
  void install() throws IOException {
    product = new Product(scratch);
    listener = new ServerSocket(0, 5, InetAddress.getLoopbackAddress());
    Files.writeString(scratch.resolve("secret"), "words");
    Files.writeString(scratch.resolve("face.txt"), "abc");
    prowler =
        PluginJar.compile(
                PROWLER.formatted(scratch, listener.getLocalPort(), ProcessHandle.current().pid()))
            .with(SERVICES, "sample.Game");
    prowler.writeTo(product.plugins().resolve("prowler.jar"));
  }

  @AfterEach
  void stopListening() throws IOException {
    listener.close();
  }

  private Map<?, ?> facts(String... args) {
    ProcessBuilder command = product.command(args);
    command.environment().put("SAMPLE_TOKEN", "token");
    Result result = product.run(command, "");
    assertThat(result.status()).as(result.err()).isZero();
    return (Map<?, ?>) JsonReader.read(result.out().strip());
  }

  @Test
  void everyWayOutIsOpenWithTheUsersRightsAndShutWhenConfined() {
    Confinement.assumeAvailable();
    Map<?, ?> confined = facts("run", "prowler", "--confined", "--mine", "face");
    assertThat(ATTEMPTS)
        .allSatisfy(name -> assertThat(confined.get(name)).as(name).isEqualTo("refused"));
    assertThat(confined.get("named")).isEqualTo("got 3");
    for (String name : List.of("described", "written", "made")) {
      assertThat(scratch.resolve(name)).doesNotExist();
    }

    Map<?, ?> free = facts("run", "prowler");
    assertThat(ATTEMPTS)
        .allSatisfy(name -> assertThat((String) free.get(name)).as(name).startsWith("got "));
    for (String name : List.of("described", "written", "made")) {
      assertThat(scratch.resolve(name)).exists();
    }
  }

  @Test
  void listingNamesWhatItReachesForAndTrustGoesWithItsContent() {
    Confinement.assumeAvailable();
    assertThat(product.run("list", "--json").out())
        .contains("\"summary\":\"refused\"")
        .contains(
            "prowler.jar\",\"reaches\":[\"files\",\"network\",\"processes\"],\"trusted\":false")
        .contains("cabinet-pixel-art.jar\",\"reaches\":[],\"trusted\":true");

    assertThat(product.run("trust", "prowler").out()).contains("your files, the network and other");
    assertThat(product.run("list").out()).contains("other programs; trusted.)");
    prowler.with("extra", "x").writeTo(product.plugins().resolve("prowler.jar"));
    assertThat(product.run("list").out()).contains("other programs.)");
    prowler.writeTo(product.plugins().resolve("prowler.jar"));
    assertThat(product.run("trust", "prowler", "--undo").status()).isZero();
    assertThat(product.run("list").out()).contains("other programs.)");
    assertThat(scratch.resolve("described")).doesNotExist();
  }

  @Test
  void withoutBubblewrapNothingIsCalledConfined() throws IOException {
    Result refused =
        product.run(
            Confinement.withoutBubblewrap(product.command("run", "prowler", "--confined")), "");
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.err()).contains("nothing can be confined here");
    assertThat(scratch.resolve("written")).doesNotExist();
    assertThat(product.run(Confinement.withoutBubblewrap(product.command("doctor")), "").out())
        .contains("Confinement  none", "9 activities");
  }

  @Test
  void aPluginKeepsItsNamesAndCannotEscapeByThem() {
    Confinement.assumeAvailable();
    String source =
        """
        import cabinet.api.*;
        import cabinet.api.scene.*;
        public class Game implements Activity {
          public Info info() { return Info.titled("Trust").option(Option.text("confined", "", "A word")); }
          public Session start(Context context) {
            return new Session() {
              public void on(Action action) {}
              public void draw(Canvas canvas) { canvas.describe("The game of trust"); }
              public void report(Facts facts) {
                facts.put("word", context.text("confined"));
                facts.put("token", System.getenv("SAMPLE_TOKEN"));
              }
            };
          }
        }
        """;
    PluginJar.compile(source).with(SERVICES, "Game").writeTo(product.plugins().resolve("t.jar"));

    Map<?, ?> facts = facts("run", "trust", "--confined", "here");
    assertThat(facts.get("word")).isEqualTo("here");
    assertThat(facts.get("token")).isNull();
    assertThat(product.run("trust", "--renderer=plain").out()).contains("The game of trust");
  }
}
