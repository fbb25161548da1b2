package cabinet.pixelart.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.pixelart.picture.Grid;
import cabinet.pixelart.picture.Palette;
import cabinet.pixelart.picture.Picture;
import cabinet.pixelart.picture.Sheet;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PngTest {
  private static final Picture PICTURE =
      PatternFile.read("x", "rn\n b", "p", PaletteFile.read("p", "r:red\nb:#102030\nn:none"));

  private static byte[] png(BufferedImage image) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image, "png", bytes);
    return bytes.toByteArray();
  }

  @Test
  void anExportIsTheSheetExactly() throws IOException {
    BufferedImage sheet =
        ImageIO.read(new ByteArrayInputStream(PngExport.write(PICTURE, new Sheet(2, 1, 3))));
    Map<Integer, String> letters = Map.of(0xFFFFFFFF, ".", 0xFFFF0000, "r", 0xFF102030, "b");
    List<String> rows = new ArrayList<>();
    for (int y = 0; y < sheet.getHeight(); y++) {
      int[] row = sheet.getRGB(0, y, sheet.getWidth(), 1, null, 0, sheet.getWidth());
      rows.add(Arrays.stream(row).mapToObj(letters::get).collect(Collectors.joining()));
    }
    assertThat(rows)
        .containsExactly(
            "......", "......", "......", ".rr...", ".rr...", "...bb.", "...bb.", "......",
            "......", "......");
  }

  @Test
  void anExportIsLimitedTo25MillionPixels() {
    assertThat(PngExport.write(PICTURE, new Sheet(2500, 0, 0))).isNotEmpty();
    assertThatThrownBy(() -> PngExport.write(PICTURE, new Sheet(2500, 1, 0)))
        .hasMessageContainingAll("5002 x 5000", "25 million");
  }

  @Test
  void anImportGivesCodesInOrderOfFirstUse() throws IOException {
    BufferedImage image = new BufferedImage(3, 2, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(
        0, 0, 3, 2, new int[] {0xFF123456, 0x7F00FF00, 0x80123456, 0, 0xFFABCDEF, 0}, 0, 3);
    Picture picture = PngImport.read("x.png", png(image));
    assertThat(picture.pattern()).containsExactly("aba", "bcb");
    assertThat(PaletteFile.write(picture.palette())).isEqualTo("a:#123456\nb:none\nc:#abcdef\n");
  }

  @ParameterizedTest
  @CsvSource({
    BufferedImage.TYPE_BYTE_GRAY + ",64,#404040",
    BufferedImage.TYPE_USHORT_GRAY + ",16448,#404040",
    BufferedImage.TYPE_BYTE_BINARY + ",1,#ffffff",
    BufferedImage.TYPE_3BYTE_BGR + ",64,#400000"
  })
  void everyKindOfPixelKeepsItsValue(int type, int sample, String colour) throws IOException {
    BufferedImage image = new BufferedImage(1, 1, type);
    image.getRaster().setSample(0, 0, 0, sample);
    assertThat(PaletteFile.write(PngImport.read("x.png", png(image)).palette()))
        .isEqualTo("a:" + colour + "\n");
  }

  @Test
  void aSeeThroughGreyOfTwoBitsIsNone() {
    // Two pixels, of greys 1 and 2, with grey 1 marked as see-through.
    byte[] png =
        Base64.getDecoder()
            .decode(
                "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABAgAAAACb+Tj3AAAAAnRSTlMA"
                    + "AQGU/a4AAAAKSURBVHicY0gAAABiAGGxmHnyAAAAAElFTkSuQmCC");
    assertThat(PaletteFile.write(PngImport.read("x.png", png).palette()))
        .isEqualTo("a:none\nb:#aaaaaa\n");
  }

  @Test
  void anImportPastALimitIsRefusedByName() throws IOException {
    byte[] wide = png(new BufferedImage(Grid.LIMIT + 1, 1, BufferedImage.TYPE_INT_RGB));
    assertThatThrownBy(() -> PngImport.read("x.png", wide))
        .hasMessageContainingAll("x.png", "1,024");
    BufferedImage colourful = new BufferedImage(64, 65, BufferedImage.TYPE_INT_RGB);
    colourful.setRGB(0, 0, 64, 64, IntStream.range(0, Palette.LIMIT).toArray(), 0, 64);
    assertThat(PngImport.read("x.png", png(colourful)).palette().entries()).hasSize(Palette.LIMIT);
    colourful.setRGB(0, 64, Palette.LIMIT);
    assertThatThrownBy(() -> PngImport.read("x.png", png(colourful)))
        .hasMessageContainingAll("x.png", "4,096");
  }

  @Test
  void aDamagedFileGivesAPictureOrAMessage() {
    byte[] whole = PngExport.write(PICTURE, new Sheet(2, 1, 1));
    Dice dice = new Dice(6);
    int refused = 0;
    for (int round = 0; round < 1000; round++) {
      byte[] damaged =
          Arrays.copyOf(whole, dice.nextBoolean() ? whole.length : 1 + dice.nextInt(whole.length));
      damaged[dice.nextInt(damaged.length)] = (byte) dice.nextInt(dice.nextBoolean() ? 8 : 256);
      try {
        assertThat(PngImport.read("x.png", damaged).pattern()).isNotEmpty();
      } catch (BadInput e) {
        assertThat(e).hasMessageStartingWith("x.png is");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(500);
  }
}
