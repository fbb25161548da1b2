package cabinet.console.stage;

import static cabinet.console.stage.Stages.COLOUR;
import static cabinet.console.stage.Stages.paint;
import static cabinet.console.stage.Stages.text;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.media.Image;
import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Node;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Text;
import cabinet.console.cells.Grid;
import cabinet.console.cells.GridCapture;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextRowTest {
  @Test
  void textAndATileInOneBoxShareARow() {
    Sprite sprite = Sprite.of().or(Glyphs.of(Colour.WHITE, "##"));
    for (int height = 1; height <= 3; height++) {
      for (double y = 0; y <= 1; y += 0.5) {
        Box box = new Box(0, y, 1, height);
        assertThat(text(1, 4, 1, Text.of("##", box, Colour.WHITE)))
            .isEqualTo(text(1, 4, 1, sprite.at(box)));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"glyphs", "shape", "sprite", "image", "bitmap"})
  void everyRankInAFanIsOnItsOwnCard(String kind) {
    for (double step : new double[] {1, 1.25, 1.5}) {
      for (int twentieths = 0; twentieths < 20; twentieths++) {
        List<Node> nodes = new ArrayList<>();
        for (int card = 0; card < 4; card++) {
          double y = twentieths / 20.0 + card * step;
          nodes.add(card(kind, new Box(0, y, 2, 3), 0x400000 * card + 0xFF));
          nodes.add(Text.of("" + card, new Box(0, y, 0.5, 0.9), Colour.WHITE));
        }
        Grid grid = paint(COLOUR, 2, 9, 1, nodes.toArray(new Node[0]));
        List<String> rows =
            GridCapture.text(grid).lines().map(row -> (row + " ").substring(0, 1)).toList();
        for (int card = 0; card < 4; card++) {
          assertThat(rows).contains("" + card);
          assertThat(grid.paper(0, rows.indexOf("" + card)))
              .as("card %d, from %d twentieths by %s", card, twentieths, step)
              .isEqualTo(0x400000 * card + 0xFF);
        }
      }
    }
  }

  private static Node card(String kind, Box box, int rgb) {
    Colour colour = Colour.rgb(rgb);
    return switch (kind) {
      case "glyphs" -> Sprite.block(colour).at(box);
      case "shape" -> Shape.rect(box, colour);
      case "sprite" -> Sprite.of(Shape.rect(0, 0, 1, 1, colour)).at(box);
      case "image" -> Sprite.of(Image.of(1, 1, new int[] {0xFF000000 | rgb})).at(box);
      default -> Bitmap.of(box, List.of("a"), Map.of('a', colour));
    };
  }
}
