package cabinet.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PageFileTest {
  @Test
  void markupInATitleAScriptOrAResourceStaysText() throws IOException {
    String markup = "</title></script><!--&amp;{{script}}";
    Map<String, byte[]> resources = Map.of(markup, markup.getBytes(UTF_8));

    String page =
        new String(PageFile.of("{{head}}{{script}}", markup, markup, resources, false), UTF_8);

    assertThat(page)
        .contains("<title>&lt;/title&gt;&lt;/script&gt;&lt;!--&amp;amp;{{script}}</title>")
        .contains("default-src 'none'", "connect-src 'none'")
        .containsOnlyOnce("<!--")
        .containsOnlyOnce("-->");
    assertThat(page.split("</script>", -1)).hasSize(3);
  }
}
