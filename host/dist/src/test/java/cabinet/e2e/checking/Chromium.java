package cabinet.e2e.checking;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Installed;
import cabinet.e2e.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens a page in headless Chromium, with no network. */
final class Chromium {
  private static final Pattern ANSWER = Pattern.compile("<title>answer (.*)</title>");

  private Chromium() {}

  /** Returns as JSON what the body of an async function gives in a page. */
  static String evaluate(Path page, String function, Path scratch) throws IOException {
    Installed.require("chromium");
    // The page allows no script, so its copy makes one exception for the test's own.
    String script =
        "<script nonce=\"test\">(async () => {%s})().then(it => document.title = 'answer ' + JSON.stringify(it))</script>";
    String html =
        Files.readString(page)
            .replace("default-src 'none';", "default-src 'none'; script-src 'nonce-test';")
            .replace("</body>", script.formatted(function) + "</body>");
    Path copy = Files.writeString(Files.createTempFile(scratch, "page", ".html"), html);
    List<String> words =
        new ArrayList<>(
            List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + scratch.resolve("chromium"),
                "--window-size=1000,800",
                "--virtual-time-budget=5000",
                "--dump-dom",
                copy.toUri().toString()));
    if (System.getProperty("user.name").equals("root")) {
      words.add(1, "--no-sandbox");
    }
    Product.Result result = new Product(scratch).run(new ProcessBuilder(words), "");
    Matcher answer = ANSWER.matcher(result.out());
    assertThat(answer.find()).as("the page answered; Chromium said: %s", result.err()).isTrue();
    return answer.group(1);
  }
}
