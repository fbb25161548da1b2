package cabinet.e2e.page;

import cabinet.e2e.Installed;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium with a new profile, driven through the installed {@code chromedriver}. */
final class Browser implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(1);
  private static final Pattern REQUEST = Pattern.compile("\"url\":\"((?:https?|wss?):[^\"]*)");

  private final ChromeDriver driver;

  /** Starts it with a view of 1280 by 720, or skips the test if it is not installed. */
  Browser() {
    ChromeOptions options = new ChromeOptions().setBinary(installed("chromium"));
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability(
        "goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL", LogType.PERFORMANCE, "ALL"));
    // Selenium would download a driver if none were named.
    var service =
        new ChromeDriverService.Builder().usingDriverExecutable(installed("chromedriver"));
    driver = new ChromeDriver(service.build(), options);
    driver.manage().timeouts().scriptTimeout(PATIENCE);
    desktop(1280, 720);
  }

  private static File installed(String program) {
    Installed.require(program);
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow();
  }

  /** Returns Selenium's driver, for whatever is not here. */
  ChromeDriver driver() {
    return driver;
  }

  Browser desktop(int width, int height) {
    return screen(width, height, 1, false);
  }

  /** Makes it a phone, with a touch screen of three pixels to each of these. */
  Browser phone(int width, int height) {
    return screen(width, height, 3, true);
  }

  private Browser screen(int width, int height, int density, boolean isPhone) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", density, "mobile", isPhone));
    driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", isPhone));
    return this;
  }

  Browser open(Path page) {
    return open(page, "");
  }

  /** Loads a page afresh, with an ending such as {@code #seed=5}. Its storage is kept. */
  Browser open(Path page, String fragment) {
    return open(page.toUri() + fragment);
  }

  Browser open(String address) {
    driver.get("about:blank");
    driver.get(address);
    return this;
  }

  /** Returns the value of an expression, or of its promise. It can use {@code arguments}. */
  Object evaluate(String expression, Object... arguments) {
    return driver.executeScript("return " + expression, arguments);
  }

  /** Waits until an expression is true. */
  void await(String condition) {
    evaluate(
        "new Promise(done => { const look = () => (%s) ? done() : setTimeout(look, 20); look(); })"
            .formatted(condition));
  }

  /** Returns what {@code cabinet.run} gives, as JSON, or else the message of its error. */
  String run(String id, String script) {
    return (String)
        evaluate("cabinet.run(...arguments).then(JSON.stringify, e => e.message)", id, script);
  }

  /** Taps keys: text, or constants of Selenium's {@code Keys}. */
  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  void click(int x, int y) {
    new Actions(driver).moveToLocation(x, y).click().perform();
  }

  /** Puts a finger down at the first x and y, moves it through any others, and lifts it. */
  void touch(int... path) {
    for (int i = 0; i < path.length; i += 2) {
      touchEvent(
          i == 0 ? "touchStart" : "touchMove", List.of(Map.of("x", path[i], "y", path[i + 1])));
    }
    touchEvent("touchEnd", List.of());
  }

  private void touchEvent(String type, List<Map<String, Integer>> fingers) {
    driver.executeCdpCommand(
        "Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
  }

  /** Returns the view as a PNG file. */
  byte[] screenshot() {
    return driver.getScreenshotAs(OutputType.BYTES);
  }

  /** Returns the console's errors since the last call. A breach of the page's policy is one. */
  List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().intValue() >= Level.SEVERE.intValue())
        .map(LogEntry::getMessage)
        .toList();
  }

  /** Returns the addresses on a network that pages have asked for since the last call. */
  List<String> requests() {
    return driver.manage().logs().get(LogType.PERFORMANCE).getAll().stream()
        .map(LogEntry::getMessage)
        .filter(
            event ->
                event.contains("Network.requestWillBeSent") || event.contains("Network.webSocket"))
        .flatMap(event -> REQUEST.matcher(event).results().map(found -> found.group(1)))
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }
}
