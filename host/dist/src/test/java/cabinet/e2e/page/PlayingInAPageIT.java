package cabinet.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Frozen;
import cabinet.e2e.Product;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;

/** The page of the bundled activities, played as a person would. */
@Tag("browser")
class PlayingInAPageIT {
  private static final String NEWS = "document.getElementById('news').textContent";

  @TempDir Path scratch;
  private Browser browser;

  @BeforeEach
  void start() {
    browser = new Browser();
    browser
        .driver()
        .executeCdpCommand(
            "Browser.setDownloadBehavior",
            Map.of("behavior", "allow", "downloadPath", scratch.toString()));
  }

  @AfterEach
  void nothingWentWrongOrOnTheNetwork() {
    if (browser != null) {
      try (Browser closing = browser) {
        assertThat(closing.errors()).isEmpty();
        assertThat(closing.requests()).isEmpty();
      }
    }
  }

  /** Finds an activity on the home screen, and presses Enter until it is being played. */
  private void play(String fragment, String search) {
    browser.open(Pages.bundled(), fragment).press(search);
    for (int i = 0; i < 3 && browser.evaluate("cabinet.facts()") == null; i++) {
      browser.press(Keys.ENTER);
    }
  }

  private Object fact(String path) {
    return browser.evaluate("cabinet.facts()." + path);
  }

  private void awaitNews(String text) {
    browser.await(NEWS + ".includes('" + text + "')");
  }

  private void chooseWhenPaused(String label) {
    browser.press(Keys.ESCAPE);
    awaitNews("Paused");
    for (int i = 0; i < 20 && !("" + browser.evaluate(NEWS)).contains(label); i++) {
      browser.press(Keys.DOWN);
      browser.evaluate("new Promise(requestAnimationFrame)");
    }
    assertThat("" + browser.evaluate(NEWS)).contains(label);
    browser.press(Keys.ENTER);
  }

  private Path downloaded(String name) throws InterruptedException {
    for (int i = 0; i < 600 && !Files.exists(scratch.resolve(name)); i++) {
      Thread.sleep(50);
    }
    return scratch.resolve(name);
  }

  private void openFile(Path file) {
    browser.driver().findElement(By.id("files")).sendKeys(file.toString());
  }

  @Test
  void keysPlayUnderTheAddressAndTheDownloadedRecordingReplaysOnTheJvm() throws Exception {
    play("#seed=5&rules=modern", "tet");
    browser.press(Keys.LEFT, "c", Keys.UP, Keys.SPACE, Keys.RIGHT, Keys.SPACE);
    chooseWhenPaused("Download the recording");
    String recording = Files.readString(downloaded("tetris.replay"));
    assertThat(recording).contains("@seed 5\n", "rules modern\n", "\nhold\n", "\ndrop\n");
    assertThat(browser.evaluate("cabinet.recording()")).isEqualTo(recording);
    assertThat(new Product(scratch).run("run", "tetris.replay").out().strip())
        .isEqualTo(browser.evaluate("JSON.stringify(cabinet.facts())"));
  }

  @Test
  void itLooksLikeTheWindow() throws IOException {
    browser.desktop(960, 680);
    play("", "sok");
    browser.evaluate("new Promise(done => setTimeout(done, 200))");
    BufferedImage page = ImageIO.read(new ByteArrayInputStream(browser.screenshot()));
    new Product(scratch).run(List.of("run", "sokoban", "--png", "window.png"), "");
    BufferedImage window = ImageIO.read(scratch.resolve("window.png").toFile());
    int different = 0;
    for (int i = 0; i < 960 * 680; i++) {
      int green = page.getRGB(i % 960, i / 960) >> 8 & 0xFF;
      different += Math.abs(green - (window.getRGB(i % 960, i / 960) >> 8 & 0xFF)) > 48 ? 1 : 0;
    }
    assertThat(different).isLessThan(960 * 680 / 500);
  }

  @Test
  void aClickPlaysAndTheComputerAnswersFromAWorker() {
    play("#opponent=hard&rows=1&cols=1&seconds=0", "dots");
    browser.evaluate("new Promise(requestAnimationFrame)");
    for (int y = 100; y < 360 && fact("edges.length").equals(0L); y += 20) {
      browser.click(640, y);
    }
    browser.await("cabinet.facts().edges.length == 2");
    assertThat(browser.evaluate("cabinet.recording()"))
        .asString()
        .contains("\nedge h0,0\n", "\n!edge ");
  }

  @Test
  void aGameAndARecordOutliveThePageAndAHintSolvesALevel() {
    play("", "sok");
    chooseWhenPaused("Play it for me");
    awaitNews("Solved");
    browser.evaluate("new Promise(done => setTimeout(done, 400))");
    browser.press(Keys.ENTER, Keys.LEFT, Keys.UP, Keys.RIGHT, Keys.DOWN);
    Object moves = fact("solution");
    assertThat(moves).asString().isNotEmpty();
    browser.open(Pages.bundled()).press(Keys.ENTER);
    assertThat(List.of(fact("level"), fact("solution"))).containsExactly(2L, moves);
    assertThat(browser.evaluate("Object.keys(localStorage).join()"))
        .asString()
        .contains("cabinet-1:", "records/sokoban/");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('refused'); }})",
        "Storage.prototype.setItem = () => { throw new Error('full'); }"
      })
  void withNoStorageItSaysSoAndPlaysOn(String breakage) {
    browser
        .driver()
        .executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", breakage));
    browser.open(Pages.bundled()).press("cmyk", Keys.ENTER, "80", Keys.ENTER);
    awaitNews("storage is full or turned off");
    browser.press("100", Keys.ENTER, "59", Keys.ENTER, "4", Keys.ENTER);
    assertThat(fact("rgb")).isEqualTo(List.of(49L, 0L, 100L));
  }

  @Test
  void whatRelease11KeptInABrowserStillOpens() throws IOException {
    String name = "saves/tetris/1798227358177-80d1e45f.replay";
    Path frozen = Frozen.path("1.1/browser/" + name);
    browser.open(Pages.bundled());
    browser.evaluate(
        "localStorage.setItem('cabinet-1:' + location.pathname + ':' + arguments[0], arguments[1])",
        name,
        Files.readString(frozen));
    browser.open(Pages.bundled()).press(Keys.ENTER);
    awaitNews("Paused");
    assertThat(frozen).content().contains("@seed " + fact("seed") + "\n");
  }

  @Test
  void aHiddenPagePauses() {
    play("", "tet");
    browser.evaluate(
        "(Object.defineProperty(document, 'hidden', {value: true}),"
            + " document.dispatchEvent(new Event('visibilitychange')))");
    awaitNews("Paused");
    Object time = fact("time");
    browser.evaluate("new Promise(done => setTimeout(done, 700))");
    assertThat(fact("time")).isEqualTo(time);
  }

  @Test
  void filesFromTheDeviceOpenAndAPictureIsDownloaded() throws Exception {
    browser.open(Pages.bundled());
    openFile(Files.writeString(scratch.resolve("own.xsb"), "; <b>Mine</b>\n#####\n#@$.#\n#####\n"));
    browser.await("cabinet.facts()");
    assertThat(fact("title")).isEqualTo("<b>Mine</b>");

    BufferedImage dot = new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB);
    dot.setRGB(1, 0, 0x3366CC);
    ImageIO.write(dot, "png", scratch.resolve("dot.png").toFile());
    browser.press("q");
    openFile(scratch.resolve("dot.png"));
    browser.await("cabinet.facts()");
    assertThat(fact("palette.b")).isEqualTo("#3366cc");
    chooseWhenPaused("Download a picture");
    assertThat(ImageIO.read(downloaded("pixel-art.png").toFile()).getWidth()).isEqualTo(1280);
  }

  @ParameterizedTest
  @CsvSource({"390,740", "844,360"})
  void onAPhoneTheControlsAreButtonsAndEverythingFits(int width, int height) {
    browser.phone(width, height);
    play("#seed=1&rules=modern", "tet");
    browser.await("document.querySelector('[data-key=space]')");
    for (var button : browser.driver().findElements(By.tagName("button"))) {
      Rectangle box = button.getRect();
      assertThat(List.of(box.x, box.y, width - box.x - box.width, height - box.y - box.height))
          .allMatch(margin -> margin >= 0);
      assertThat(Math.min(box.width, box.height)).isGreaterThanOrEqualTo(44);
    }
    for (String key : List.of("left", "space")) {
      Rectangle box =
          browser.driver().findElement(By.cssSelector("[data-key=" + key + "]")).getRect();
      browser.touch(box.x + box.width / 2, box.y + box.height / 2);
    }
    assertThat(browser.evaluate("cabinet.recording()")).asString().contains("\nleft\n", "\ndrop\n");
    Rectangle canvas = browser.driver().findElement(By.id("screen")).getRect();
    assertThat(canvas.width * canvas.height).isGreaterThan(width * height * 2 / 3);
    browser.await("(it => it.width == 3 * it.clientWidth)(document.getElementById('screen'))");
  }

  @Test
  void onAPhoneATapOpensAGameAndItsPromptTakesTheKeyboard() {
    browser.phone(390, 740).open(Pages.bundled()).touch(100, 150);
    browser.await("document.activeElement.id == 'typing'");
    browser.driver().executeCdpCommand("Input.insertText", Map.of("text", "80"));
    browser.press(Keys.ENTER);
    assertThat(fact("cmyk[0]")).isEqualTo(80L);
  }
}
