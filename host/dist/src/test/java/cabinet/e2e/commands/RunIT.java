package cabinet.e2e.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Installed;
import cabinet.e2e.PluginJar;
import cabinet.e2e.Product;
import cabinet.e2e.Product.Result;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunIT {
  @TempDir Path scratch;
  private Product product;

  @BeforeEach
  void install() {
    product = new Product(scratch);
  }

  @Test
  void aScriptPrintsOneObjectAndTheCommandLineBeatsItsSetUp() {
    Result result =
        run("run snak --cols=6 --seed -9", "@seed 1\n@option rows 4\n@option cols 9\nup\n");
    assertThat(result.out())
        .startsWith("{\"activity\":\"snake\",\"seed\":-9,\"time\":0,\"outcome\":\"playing\"")
        .contains("\"snake\":[[1,3]")
        .hasLineCount(1);
    assertThat(product.home().resolve("saves")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"--record /dev/stdout >>log", "--record /dev/fd/3 3>>log", "--record log >>log"})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a Unix shell")
  void aResultSentToAStreamIsAddedToIt(String redirection) throws IOException {
    Path log = Files.writeString(scratch.resolve("log"), "earlier\n");
    product.run(
        product
            .command()
            .command("sh", "-c", "\"$0\" run snake " + redirection, "" + Product.launcher()),
        "up\n");
    assertThat(log)
        .content()
        .startsWith("earlier\n@cabinet-recording 1\n")
        .contains("\nup\n@checksum");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a Unix shell")
  void aResultNeverReplacesRedirectedInput() throws IOException {
    Path moves = Files.writeString(scratch.resolve("moves"), "up\n");
    String command = "\"$0\" run snake --record moves <moves";
    assertThat(
            product
                .run(product.command().command("sh", "-c", command, "" + Product.launcher()), "")
                .status())
        .isEqualTo(2);
    assertThat(moves).hasContent("up\n");
  }

  @Test
  void aTraceEndsWhenNobodyReadsIt() throws Exception {
    Process process = product.command("run", "snake", "--trace").start();
    process.getInputStream().close();
    process.outputWriter(UTF_8).append("up\n").flush();
    assertThat(process.onExit().get(1, TimeUnit.MINUTES).exitValue()).isEqualTo(1);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a Unix shell")
  void accentsInNamesWorkInTheCLocale() {
    String script =
        "d=$(printf '\\303\\251'); mkdir $d; cd $d; echo '5#|#@$.#|5#' >$d.xsb;"
            + " LC_ALL=C \"$0\" run sokoban --levels $d.xsb; s=$?; cd ..; rm -r $d; exit $s";
    ProcessBuilder shell =
        product.command().command("sh", "-c", script, Product.launcher().toString());
    assertThat(product.run(shell, "right\n").out()).contains("\"outcome\":\"won\"");
  }

  @Test
  void aFailedExpectationNamesItsLineAndStillRecords() {
    Result result = run("run tetris --record r.replay", "drop\n\nexpect score 4\nleft\n");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("line 3", "to be 4", "it is 0");
    assertThat(scratch.resolve("r.replay")).content().contains("\ndrop\n").doesNotContain("left");
  }

  @Test
  void aProgramCanPlayThroughTwoPipes() throws Exception {
    Process process = product.command("run", "snake", "--trace").start();
    try (BufferedReader facts = process.inputReader(UTF_8);
        BufferedWriter lines = process.outputWriter(UTF_8)) {
      assertThat(facts.readLine()).contains("\"direction\":\"left\"");
      lines.append("# no answer to this\nup\n").flush();
      assertThat(facts.readLine()).contains("\"direction\":\"up\"");
      lines.append("@seed 4\n").flush();
      assertThat(facts.readLine()).isNull();
    }
    assertThat(process.waitFor()).isEqualTo(2);
  }

  @Test
  void aRecordingStandsAloneInAnyLocaleAndNoticesAChange() throws IOException {
    Path levels = Files.writeString(scratch.resolve("own.xsb"), "######\n#@ $.#\n######\n");
    Result played = run("run sokoban --levels own.xsb --record r.replay", "right\nundo\nauto\n");
    assertThat(played.out()).contains("\"outcome\":\"won\"");
    Files.delete(levels);
    for (String language : List.of("tr", "ar")) {
      ProcessBuilder again = product.command("run", "r.replay");
      again.environment().put("CABINET_JAVA_OPTS", "-Duser.language=" + language);
      again.environment().put("LC_ALL", "C");
      assertThat(product.run(again, "")).isEqualTo(played);
    }
    Files.writeString(scratch.resolve("r.replay"), "undo\n", StandardOpenOption.APPEND);
    assertThat(run("run r.replay", "").status()).isEqualTo(1);
  }

  @Test
  void screenPictureAndAnimationNeedNoDisplay() throws IOException {
    String command = "run snake --seed 1 --screen --terminal 80x23 --png p.png --record r.replay";
    assertThat(run(command, "wait 5000\n").out()).contains("Game Over!", "Score").hasLineCount(23);
    assertThat(ImageIO.read(scratch.resolve("p.png").toFile()).getWidth()).isEqualTo(960);
    assertThat(run("replay r.replay --gif a.gif", "").status()).isZero();
    try (ImageInputStream in = ImageIO.createImageInputStream(scratch.resolve("a.gif").toFile())) {
      ImageReader gif = ImageIO.getImageReaders(in).next();
      gif.setInput(in);
      // The start, eight moves, the crash, and the end of the wait.
      assertThat(gif.getNumImages(true)).isEqualTo(11);
    }
  }

  @Test
  void aPluginReadsWhatItsJdkModulesImply() {
    PluginJar.compile(
            "module m { requires cabinet.api; requires java.desktop; provides cabinet.api.Activity with m.G; }",
"""
package m;
import cabinet.api.*;
public class G implements Activity {
  public Info info() { return Info.titled("G"); }
  public Session start(Context context) {
    org.w3c.dom.Node node = new javax.imageio.metadata.IIOMetadataNode("xml works");
    throw new BadInput(node.getNodeName());
  }
}
""")
        .writeTo(product.plugins().resolve("g.jar"));
    assertThat(run("run g", "").err()).isEqualTo("cabinet: xml works\n");
  }

  @Test
  void anExportedPictureCanBeImported() {
    run("run pixel-art --size 1 --x 0 --y 0", "colour r red\nnew 1,2 r\nexport two.png\n");
    assertThat(run("run pixel-art two.png", "").out()).contains("[\"aa\"]", "{\"a\":\"#ff0000\"}");
  }

  @Test
  void savingOverAFileNeedsOverwrite() throws IOException {
    Path theirs = Files.writeString(scratch.resolve("art.txt"), "theirs");
    String script = "colour r red\nnew 1,2 r\nsave art\n";
    assertThat(run("run pixel-art", script).err()).contains("art.txt", "--overwrite");
    assertThat(theirs).hasContent("theirs");
    assertThat(run("run pixel-art --overwrite", script).status()).isZero();
    assertThat(theirs).hasContent("rr");
  }

  @Test
  void plainPrintsTheCoursesTranscript() {
    assertThat(run("cmyk --renderer=plain", "80\n100\n59\n4\n").out())
        .isEqualTo(
            """
            Cyan component: 80
            Magenta component: 100
            Yellow component: 59
            Black (Key) component: 4
            RGB representation: 49 0 100
            """);
    assertThat(run("cmyk --renderer=plain", "80\n").status()).isEqualTo(2);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a Unix shell")
  void bashCompletesIdsOptionsAndTheirValues() {
    Installed.require("bash");
    String ask =
        "t() { COMP_WORDS=(\"$0\" \"$@\"); COMP_CWORD=$#; _cabinet; echo ${COMPREPLY[*]}; }";
    String script =
        "eval \"$(\"$0\" completion bash)\"; " + ask + "; t tet; t snake --w; t tetris --rules = m";
    ProcessBuilder bash = product.command().command("bash", "-c", script, "" + Product.launcher());
    assertThat(product.run(bash, "").out()).isEqualTo("tetris\n--wrap\nmodern\n");
  }

  private Result run(String command, String stdin) {
    return product.run(List.of(command.split(" ", -1)), stdin);
  }
}
