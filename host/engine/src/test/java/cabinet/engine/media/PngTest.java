package cabinet.engine.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Dice;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PngTest {
  private static byte[] png(BufferedImage image) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ImageIO.write(image, "png", out);
    return out.toByteArray();
  }

  @ParameterizedTest
  @ValueSource(
      ints = {
        BufferedImage.TYPE_INT_ARGB,
        BufferedImage.TYPE_INT_RGB,
        BufferedImage.TYPE_BYTE_INDEXED
      })
  void eachKindOfColourArrivesExactly(int type) throws IOException {
    BufferedImage image = new BufferedImage(3, 2, type);
    image.setRGB(2, 1, 0xFF3366CC);
    assertThat(Png.decode("a.png", png(image)).argb(2, 1)).isEqualTo(0xFF3366CC);
  }

  @ParameterizedTest
  @CsvSource({"10, 64", "11, 16448"})
  void greyIsAsBrightAsItsFileSays(int type, int sample) throws IOException {
    BufferedImage image = new BufferedImage(1, 1, type);
    image.getRaster().setSample(0, 0, 0, sample);
    assertThat(Png.decode("a.png", png(image)).argb(0, 0)).isEqualTo(0xFF404040);
  }

  @Test
  void aHugeImageIsRefusedByNameAndSize() throws IOException {
    byte[] huge = png(new BufferedImage(3000, 2000, BufferedImage.TYPE_BYTE_BINARY));
    assertThatThrownBy(() -> Png.decode("sky.png", huge))
        .hasMessageContaining("sky.png is 3000 by 2000");
  }

  @Test
  void damageGivesAnImageOrAMessageThatNamesTheFile() throws IOException {
    Dice dice = new Dice(1);
    byte[] whole = png(new BufferedImage(5, 4, BufferedImage.TYPE_BYTE_INDEXED));
    int refused = 0;
    for (int i = 0; i < 600; i++) {
      byte[] bytes =
          Arrays.copyOf(whole, i % 3 == 0 ? dice.nextInt(whole.length) + 1 : whole.length);
      bytes[dice.nextInt(Math.min(50, bytes.length))] = (byte) dice.nextInt(256);
      try {
        Png.decode("hero.png", bytes);
      } catch (IllegalArgumentException e) {
        assertThat(e).hasMessageStartingWith("hero.png is ");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(200);
  }

  @Test
  void aMissingResourceIsNamedWithItsPlace() {
    assertThatThrownBy(() -> new Resources(PngTest.class).image("hero.png"))
        .hasMessage("there is no resource hero.png; put it beside PngTest.java");
  }
}
