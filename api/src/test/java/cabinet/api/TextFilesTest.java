package cabinet.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFilesTest {
  @ParameterizedTest
  @CsvSource({
    "UTF-8,false",
    "UTF-8,true",
    "ISO-8859-1,false",
    "UTF-16LE,true",
    "UTF-16BE,true",
    "UTF-16LE,false",
    "UTF-16BE,false"
  })
  void everyWayOfSavingReadsAlike(String charset, boolean marked) {
    for (String ending : List.of("\n", "\r\n", "\r")) {
      String saved = (marked ? "\uFEFF" : "") + "café" + ending + ending + "#@$" + ending;
      assertThat(TextFiles.decode(saved.getBytes(Charset.forName(charset))))
          .isEqualTo("café\n\n#@$\n");
    }
  }

  @Test
  void anyBytesGiveTextWithOneKindOfLineEnding() {
    Random random = new Random(3);
    for (int i = 0; i < 2000; i++) {
      byte[] bytes = new byte[random.nextInt(20)];
      random.nextBytes(bytes);
      assertThat(TextFiles.decode(bytes)).doesNotContain("\r");
    }
  }
}
