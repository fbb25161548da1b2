package cabinet.system.os;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Properties;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodePageTest {
  private static final Charset WESTERN = Charset.forName("cp850");

  @ParameterizedTest
  @CsvSource({
    "sun.stdout.encoding, cp437, IBM437",
    "stdout.encoding, cp866, IBM866",
    "stdout.encoding, cp99999, ''",
    "stdout.encoding, Cp1252, ''",
    "sun.stderr.encoding, cp437, ''"
  })
  void onlyAConsoleHasOne(String property, String value, String expected) {
    Properties system = new Properties();
    system.setProperty("native.encoding", "Cp1252");
    system.setProperty(property, value);
    assertThat(CodePage.of("stdout", system).map(Charset::name).orElse("")).isEqualTo(expected);
  }

  @Test
  void outputIsTheSameHoweverItsWritesAreSplit() throws IOException {
    byte[] text = "┌─ Zoë ─┐ 日🙂\n".repeat(20).getBytes(UTF_8);
    Random random = new Random(4);
    for (int round = 0; round < 50; round++) {
      ByteArrayOutputStream console = new ByteArrayOutputStream();
      OutputStream out = CodePage.toConsole(console, WESTERN);
      for (int at = 0; at < text.length; ) {
        int length = Math.min(random.nextInt(7), text.length - at);
        out.write(text, at, length);
        at += length;
      }
      assertThat(console.toString(WESTERN)).isEqualTo("┌─ Zoë ─┐ ??\n".repeat(20));
    }
  }

  @Test
  void typedAccentsArriveAsUtf8() throws IOException {
    String text = "café à côté\r\n".repeat(300);
    InputStream in =
        CodePage.fromConsole(new ByteArrayInputStream(text.getBytes(WESTERN)), WESTERN);
    assertThat(in.read()).isEqualTo('c');
    assertThat(new String(in.readAllBytes(), UTF_8)).isEqualTo(text.substring(1));
    assertThat(in.read()).isEqualTo(-1);
  }
}
