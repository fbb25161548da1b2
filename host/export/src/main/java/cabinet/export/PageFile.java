package cabinet.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.zip.DeflaterOutputStream;

/**
 * Fills a page's template. It has the places {@code {{head}}}, for the encoding, the content
 * security policy, the title and the notices, and {@code {{script}}}.
 *
 * <p>The script is stored compressed, at about two fifths of its size, so no text in it can end its
 * element either. A small loader inflates it before the page has finished loading.
 */
final class PageFile {
  private static final String INFLATER =
      "/META-INF/resources/webjars/pako/2.1.0/dist/pako_inflate.min.js";

  private PageFile() {}

  static byte[] of(
      String template, String title, String code, Map<String, byte[]> resources, boolean isServed)
      throws IOException {
    String script = "self.cabinetResources = " + table(resources) + ";\n" + code;
    String loader = text(INFLATER) + text("loader.js");
    String head =
        """
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; \
        script-src %s %s; worker-src blob:; style-src 'unsafe-inline'; img-src data: blob:; \
        media-src data: blob:; connect-src %s; base-uri 'none'; form-action 'none'">
        <title>%s</title>
        <!--
        %s-->"""
            .formatted(
                hash(loader),
                hash(script),
                isServed ? "'self'" : "'none'",
                escaped(title),
                text("notices.txt"));
    String elements =
        "<script id=\"cabinet-packed\" type=\"text/plain\">%s</script>\n<script>%s</script>"
            .formatted(Base64.getEncoder().encodeToString(deflated(script)), loader);
    // The title goes in last, so that nothing in it is taken for a place to fill.
    return template.replace("{{script}}", elements).replace("{{head}}", head).getBytes(UTF_8);
  }

  /** Returns a JavaScript map from names to strings of one character for each byte. */
  private static String table(Map<String, byte[]> resources) {
    StringJoiner entries = new StringJoiner(",\n", "new Map([", "])");
    resources.forEach(
        (name, content) ->
            entries.add("[" + quoted(name) + "," + quoted(new String(content, ISO_8859_1)) + "]"));
    return entries.toString();
  }

  private static String quoted(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c > 0xFF) {
        quoted.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else if (c < ' ' || c == '"' || c == '\\') {
        quoted.append("\\x").append(HexFormat.of().toHexDigits((byte) c));
      } else {
        quoted.append(c);
      }
    }
    return quoted.append('"').toString();
  }

  private static String escaped(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  private static String hash(String script) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8));
      return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }

  private static byte[] deflated(String script) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(bytes)) {
      out.write(script.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  /** A browser turns each line ending of an element into a line feed before it checks the hash. */
  private static String text(String resource) throws IOException {
    try (InputStream in = Objects.requireNonNull(PageFile.class.getResourceAsStream(resource))) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    }
  }
}
