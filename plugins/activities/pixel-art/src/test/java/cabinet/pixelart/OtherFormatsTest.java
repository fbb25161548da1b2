package cabinet.pixelart;

import static cabinet.pixelart.Studio.message;
import static cabinet.pixelart.Studio.rows;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.testkit.Game;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Palettes as other programs write them, and pictures that were exported enlarged. */
class OtherFormatsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          JASC-PAL/0100/2/1 2 3/255 0 16         | #010203 #ff0010
          /jasc-pal /0100/2/1  2 3 255//9 9 9 0  | #010203 null
          ;paint.net/;Colors: 2/FF010203/00ff0010| #010203 null
          ff010203 ; dark/#ff0010                | #010203 #ff0010
          ff0102ff/ff001000                      | #ff0102 null
          ;:red/a:tan                            | #ff0000 #d2b48c
          """)
  void textPalettesAreToldApartByContent(String lines, String expected) {
    assertThat(colours(lines.replace("/", "\r\n").getBytes(UTF_8))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          JASC-PAL/0100                 | ends before the number
          JASC-PAL/0100/many            | line 3: 'many'
          JASC-PAL/0100/3/1 2 3         | after 1 of its 3 colours
          JASC-PAL/0100/1/1 2 300       | line 4: '1 2 300'
          ;x/FF010203/FF01020           | line 3: 'FF01020' should be AARRGGBB
          """)
  void aFaultInOneIsNamed(String lines, String cause) {
    assertThatThrownBy(() -> colours(lines.replace('/', '\n').getBytes(UTF_8)))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(cause);
  }

  @Test
  void eightDigitsThatCouldBeEitherOrderGetAMessage() {
    assertThat(message(withPalette("FF0a141e\nffc864b4".getBytes(UTF_8)))).contains("as RRGGBBAA");
    assertThat(message(withPalette("FF0a141e\n00c864b4".getBytes(UTF_8)))).isNull();
  }

  @Test
  void adobeSwatchesMayBeGroupedAndInAnyModel() {
    ByteBuffer ase = ByteBuffer.allocate(256).put("ASEF".getBytes(UTF_8)).putInt(1 << 16).putInt(6);
    ase.putChar((char) 0xC001).putInt(4).putChar((char) 1).putChar((char) 0);
    swatch(ase, "RGB ", 10 / 255f, 0.5f, 1);
    swatch(ase, "CMYK", 0, 1, 0.5f, 0.2f);
    swatch(ase, "Gray", 0.2f);
    swatch(ase, "LAB ", 0.5429f, 80.81f, 69.89f);
    ase.putChar((char) 0xC002).putInt(0);
    byte[] whole = Arrays.copyOf(ase.array(), ase.position());
    assertThat(colours(whole)).isEqualTo("#0a80ff #cc0066 #333333 #ff0000");
    for (int length = 4; length < whole.length - 6; length++) {
      byte[] cut = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> colours(cut)).hasMessageContaining("cut short");
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "8, 8", "400, 400", "5, 32", "7, 1"})
  void aStripKeepsItsRepeatsAtAnyScale(int length, int breadth) throws IOException {
    int[] swatches = {0xFF010203, 0xFF010203, 0, 0xFFFF0010, 0xFF010203};
    String expected = "#010203 #010203 null #ff0010 #010203";
    assertThat(colours(png(5 * length, breadth, (x, y) -> swatches[x / length])))
        .isEqualTo(expected);
    assertThat(colours(png(breadth, 5 * length, (x, y) -> swatches[y / length])))
        .isEqualTo(expected);
  }

  @Test
  void anyOtherPictureGivesItsColoursAndAnyOtherBinaryFileAMessage() throws IOException {
    assertThat(colours(png(4, 4, (x, y) -> 0xFF000000 | (x / 2 + y / 2))))
        .isEqualTo("#000000 #000001 #000002");
    assertThatThrownBy(() -> colours("RIFF\4\0\0\0PAL data".getBytes(UTF_8)))
        .hasMessageStartingWith("p is not a palette");
  }

  @Test
  void anEnlargedSpriteOpensAsItsOriginal() throws IOException {
    Dice dice = new Dice(5);
    for (int round = 0; round < 6; round++) {
      int factor = 2 + dice.nextInt(40);
      int cols = 1024 / factor + 1 + dice.nextInt(9);
      int[] pixels = new int[3 * cols];
      Arrays.setAll(pixels, i -> dice.pick(List.of(0, 0xFF102030, 0xFFABCDEF)));
      byte[] small = png(cols, 3, (x, y) -> pixels[y * cols + x]);
      byte[] large =
          png(cols * factor, 3 * factor, (x, y) -> pixels[y / factor * cols + x / factor]);
      Game game = opening(large).start().act("enter s.png");
      assertThat(rows(game)).isEqualTo(rows(opening(small).start().act("enter s.png")));
      assertThat(message(game)).contains(factor + " x " + factor);
    }
  }

  @Test
  void onlyAnExactFactorIsTakenOutAndOnlyFromWhatWouldNotFit() throws IOException {
    byte[] fits = png(1024, 8, (x, y) -> 0xFF000000 | x / 8 % 2);
    assertThat(opening(fits).start().act("enter s.png").strings("pattern")).hasSize(8);
    byte[] speck = png(1032, 8, (x, y) -> x == 1031 && y == 7 ? 0 : 0xFF000000);
    assertThat(message(opening(speck).start().act("enter s.png"))).contains("1032 x 8", "1,024");
  }

  @Test
  void aRecordingFromBeforeTheseFormatsStillRefusesThem() throws IOException {
    Game game =
        opening(png(1032, 8, (x, y) -> 0))
            .file("x.txt", "a")
            .file("x_palette.txt", ";\nFF010203")
            .option("more-formats", false)
            .start();
    game.act("enter s.png", "enter x").expect("pattern []");
  }

  private static Game.Builder opening(byte[] png) {
    return Game.of(new PixelArt()).file("s.png", png);
  }

  private static Game withPalette(byte[] palette) {
    return Game.of(new PixelArt()).file("p", palette).option("palette", "p").start();
  }

  private static String colours(byte[] palette) {
    Map<?, ?> colours = (Map<?, ?>) withPalette(palette).fact("palette");
    return String.join(" ", colours.values().stream().map(String::valueOf).toList());
  }

  private static void swatch(ByteBuffer ase, String model, float... values) {
    ase.putChar((char) 1).putInt(12 + 4 * values.length);
    ase.putChar((char) 2).put("é\0".getBytes(UTF_16BE)).put(model.getBytes(UTF_8));
    for (float value : values) {
      ase.putFloat(value);
    }
    ase.putChar((char) 2);
  }

  private static byte[] png(int width, int height, IntBinaryOperator argb) throws IOException {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        image.setRGB(x, y, argb.applyAsInt(x, y));
      }
    }
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(image, "png", png);
    return png.toByteArray();
  }
}
