package cabinet.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.serve.Served;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** The page of {@code cabinet serve}, played as a person would and read as a screen reader does. */
@Tag("browser")
class ServedPageIT {
  @TempDir static Path scratch;
  private static Browser first;
  private static Browser second;
  private static Served server;

  @BeforeAll
  static void start() throws IOException {
    first = new Browser();
    second = new Browser();
    server = new Served(scratch);
  }

  @AfterAll
  static void stop() throws IOException {
    try (Served closing = server;
        Browser one = first;
        Browser two = second) {
      if (closing != null) {
        assertThat(one.errors()).isEmpty();
        assertThat(two.errors()).isEmpty();
      }
    }
  }

  @BeforeEach
  void becomeNewVisitors() {
    for (Browser browser : List.of(first, second)) {
      browser.open("about:blank").desktop(1280, 720);
      browser.driver().executeCdpCommand("Network.clearBrowserCookies", Map.of());
      assertThat(browser.errors()).isEmpty();
    }
    await(first.open(server.url()), "description", "Your link");
  }

  private static String text(Browser browser, String id) {
    return (String) browser.evaluate("document.getElementById(arguments[0]).textContent", id);
  }

  private static void await(Browser browser, String id, String text) {
    browser.await("document.getElementById('%s').textContent.includes(`%s`)".formatted(id, text));
  }

  /** Presses a key until a menu's selected row has a label, and then Enter. */
  private static void choose(Browser browser, Keys key, String label) {
    for (String row = text(browser, "news");
        !row.contains(": " + label);
        row = text(browser, "news")) {
      browser.press(key);
      browser.await("document.getElementById('news').textContent !== `" + row + "`");
    }
    browser.press(Keys.ENTER);
  }

  /** Waits for so many settled blocks, and returns the rows of Tetris's well that have any. */
  private static List<String> settled(int blocks) {
    first.await(
        "document.getElementById('description').textContent.split('\\n').filter(row => /^[.@A-Z]{10}$/.test(row))"
            + ".join('').replace(/[.@]/g, '').length === "
            + blocks);
    return text(first, "description")
        .lines()
        .map(row -> row.replace('@', '.'))
        .filter(row -> row.matches("[.A-Z]{10}") && !row.equals(".".repeat(10)))
        .toList();
  }

  private static void resume() {
    await(first, "news", "Resume");
    first.press(Keys.ENTER);
  }

  @Test
  void aGameOfTetrisOutlivesAReloadAndAKilledServer() throws Exception {
    first.click(1100, 470); // The last of the eight posters.
    await(first, "news", "Classic");
    first.press(Keys.ENTER);
    settled(0);
    first.press(Keys.LEFT, Keys.LEFT, Keys.LEFT, Keys.LEFT, Keys.LEFT, Keys.SPACE);
    List<String> well = settled(4);
    assertThat(well).anyMatch(row -> !row.startsWith("."));

    first.driver().navigate().refresh();
    resume();
    assertThat(settled(4)).isEqualTo(well);

    server.awaitStored("\ndrop\n");
    first.evaluate(
        "new MutationObserver(() => self.said ||= connection.textContent)"
            + ".observe(connection, {childList: true})");
    server.killAndRestart();
    first.await("self.said && !connection.textContent");
    assertThat(first.evaluate("self.said")).asString().contains("The connection was lost");
    resume();
    assertThat(settled(4)).isEqualTo(well);
    first.press(Keys.SPACE);
    assertThat(settled(8)).isNotEqualTo(well);
    assertThat(first.errors()).allMatch(error -> error.contains("WebSocket connection"));
  }

  @Test
  void aPhoneJoinsDotsAndBoxesByAnInvitationAndANameStaysText() {
    first.press("name", Keys.ENTER);
    await(first, "news", "Your name");
    first.press("<b>x</b>", Keys.ENTER);
    await(first, "news", "Your name is changed");
    first.press(Keys.ESCAPE, "dots", Keys.ENTER);
    await(first, "news", "Two players");
    first.press(Keys.ENTER, Keys.ESCAPE);
    await(first, "news", "Resume");
    choose(first, Keys.DOWN, "Invite");
    await(first, "description", "To play as player 2");

    choose(first, Keys.DOWN, "http");
    await(first, "copied", "Copied");

    // A browser refuses the clipboard to a page that came from another machine over plain HTTP.
    first
        .driver()
        .executeCdpCommand(
            "Browser.setPermission",
            Map.of("permission", Map.of("name", "clipboard-write"), "setting", "denied"));
    first.press(Keys.ENTER);
    first.await("document.getElementById('copy').open");
    String link = (String) first.evaluate("getSelection().toString()");
    assertThat(link).startsWith("http://127.0.0.1:").doesNotContain(server.code());
    first.press(Keys.ESCAPE);

    await(second.phone(390, 760).open(link), "description", "<b>x</b>");
    assertThat(second.driver().findElements(By.tagName("b"))).isEmpty();
    await(first, "news", "Your turn");
    first.click(366, 126); // The first edge of the top row.
    await(second, "description", "Free edges: h0,1 ");
    second.touch(157, 136); // The edge beside it.
    await(first, "description", "Free edges: h0,2 ");
  }

  @Test
  void aPageThatIsSentAwaySaysWhyAndComesBackWhenAsked() {
    String own = first.driver().getWindowHandle();
    first.driver().switchTo().newWindow(WindowType.TAB);
    await(first.open(server.url()), "description", "Your link");
    first.driver().close();
    first.driver().switchTo().window(own);
    await(first, "reason", "somewhere else");
    first.driver().findElement(By.cssSelector("#goodbye button")).click();
    first.await("!document.getElementById('page').className");
    first.press("snake");
    await(first, "description", "Search: snake");
  }

  @Test
  void thePageMayReachOnlyItsSocket() {
    String asked =
        "new Promise(done => { addEventListener('securitypolicyviolation', e => done(e.blockedURI));"
            + " fetch(location.href).then(() => done('allowed'), () => {}); })";
    assertThat(first.evaluate(asked)).isEqualTo(server.url());
    assertThat(first.errors()).isNotEmpty().allMatch(it -> it.contains("Content Security Policy"));
  }
}
