package cabinet.cmyk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RgbTest {
  @ParameterizedTest
  @CsvSource({
    "0, 10, 230",
    "0, 30, 178",
    "0, 50, 128",
    "0, 70, 77",
    "0, 90, 25",
    "25, 60, 76",
    "40, 50, 76",
    "50, 80, 25",
    "60, 75, 26"
  })
  void aHalfGoesTheWayThatItDoesInPython(int ink, int black, int channel) {
    assertThat(Rgb.channel(ink, black)).isEqualTo(channel);
  }

  @Test
  void everyChannelIsWithinAHalfOfTheExactValue() {
    for (int ink = 0; ink <= 100; ink++) {
      for (int black = 0; black <= 100; black++) {
        int error = 10_000 * Rgb.channel(ink, black) - 255 * (100 - ink) * (100 - black);
        assertThat(error).isBetween(-5000, 5000);
      }
    }
  }

  @Test
  void theHexCodeKeepsItsZerosAndIsWrittenInTheClearerOfBlackAndWhite() {
    assertThat(new Rgb(0, 10, 255).hex()).isEqualTo("#000AFF");
    assertThat(new Rgb(0, 10, 255).isLight()).isFalse();
    assertThat(new Rgb(255, 0, 0).isLight()).isTrue();
  }

  @Test
  @EnabledIfEnvironmentVariable(
      named = "CABINET_CORPUS",
      matches = ".+",
      disabledReason = "CABINET_CORPUS does not name the corpus folder")
  void everyValueIsPythons() throws IOException {
    List<String> rows =
        Files.readAllLines(Path.of(System.getenv("CABINET_CORPUS"), "cmyk-channel.tsv"));
    assertThat(rows).hasSize(101);
    for (int ink = 0; ink <= 100; ink++) {
      StringJoiner row = new StringJoiner("\t");
      for (int black = 0; black <= 100; black++) {
        row.add(Integer.toString(Rgb.channel(ink, black)));
      }
      assertThat(row.toString()).as("ink %d", ink).isEqualTo(rows.get(ink));
    }
  }
}
