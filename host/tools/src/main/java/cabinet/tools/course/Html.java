package cabinet.tools.course;

import cabinet.engine.text.PlainText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A page that needs no other file. All text is escaped on its way in; a tag is written as its name
 * and then any classes, as in {@code "p note wide"}.
 */
final class Html {
  /** Even a mistake in escaping could run no script, and fetch nothing. */
  private static final String POLICY =
      "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

  private static final String STYLE = style();

  private final StringBuilder body = new StringBuilder();
  private final Deque<String> open = new ArrayDeque<>();
  private final Set<String> used = new LinkedHashSet<>();
  private final Pictures pictures;

  Html(Pictures pictures) {
    this.pictures = pictures;
  }

  /** Starts an element. Its attributes are names and values in turn. */
  Html open(String tag, String... attributes) {
    List<String> words = List.of(tag.split(" ", 2));
    open.push(words.get(0));
    body.append('<').append(words.get(0));
    if (words.size() > 1) {
      attribute("class", words.get(1));
    }
    for (int i = 0; i < attributes.length; i += 2) {
      attribute(attributes[i], attributes[i + 1]);
    }
    body.append('>');
    return this;
  }

  private void attribute(String name, String value) {
    body.append(' ').append(name).append("=\"").append(escaped(value)).append('"');
  }

  Html close() {
    body.append("</").append(open.pop()).append('>');
    return this;
  }

  Html text(String text) {
    body.append(escaped(text));
    return this;
  }

  /** Adds a whole element that holds some text. */
  Html add(String tag, String text, String... attributes) {
    return open(tag, attributes).text(text).close();
  }

  /** Adds one unless its text is blank. */
  Html addAny(String tag, String text) {
    return text.isBlank() ? this : add(tag, text);
  }

  /**
   * Adds a picture with a caption, if there is one. However often it is shown, the page holds it
   * once.
   */
  Html picture(@Nullable String name, String caption) {
    if (name == null) {
      return this;
    }
    String box = "0 0 " + Pictures.WIDTH + " " + Pictures.HEIGHT;
    open("figure").open("svg", "viewBox", box, "role", "img", "aria-label", caption);
    if (used.add(name)) {
      add("image", "", "id", name, "href", pictures.dataUri(name));
    } else {
      add("use", "", "href", "#" + name);
    }
    return close().add("figcaption", caption).close();
  }

  byte[] toPage(String title) {
    return """
        <!DOCTYPE html>
        <html lang="en"><head><meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="%s">
        <title>%s</title>
        <style>%s</style></head>
        <body><main>%s</main></body></html>
        """
        .formatted(POLICY, escaped(title), STYLE, body)
        .getBytes(StandardCharsets.UTF_8);
  }

  private static String escaped(String text) {
    StringBuilder out = new StringBuilder();
    text.codePoints()
        .forEach(
            c -> {
              switch (c) {
                case '&' -> out.append("&amp;");
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '"' -> out.append("&quot;");
                default ->
                    out.appendCodePoint(
                        c == '\n' || c == '\t' || PlainText.isPlain(c) ? c : 0xFFFD);
              }
            });
    return out.toString();
  }

  private static String style() {
    try (InputStream in = Html.class.getResourceAsStream("page.css")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
