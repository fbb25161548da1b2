package cabinet.ui.lists;

import cabinet.api.render.Frame;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Card;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Node;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Tile;
import cabinet.match.profile.Best;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Parts of scenes that several of the host's screens share. */
public final class Scenes {
  private static final int MOST_BESTS = 4;

  private Scenes() {}

  /** Returns a canvas with a scene's stage on it, and nothing else. */
  public static Canvas stageOf(Scene scene) {
    Canvas canvas = new Canvas();
    copyStage(scene, canvas);
    return canvas;
  }

  public static void copyStage(Scene scene, Canvas canvas) {
    canvas.stage(scene.stage().width(), scene.stage().height());
    for (Node node : scene.stage().nodes()) {
      canvas.add(node instanceof Tile tile ? tile.sprite().at(tile.box()) : node);
    }
  }

  /** Returns a scene with its stage and previews emptied, and all else where it was. */
  public static Scene withoutStage(Scene scene) {
    Canvas canvas = new Canvas();
    canvas.title(scene.title());
    canvas.status(scene.status());
    for (Card card : scene.panel()) {
      if (card instanceof Card.Figure figure) {
        canvas.figure(figure.label(), figure.text(), figure.colour());
      } else if (card instanceof Card.Meter meter) {
        canvas.meter(meter.label(), meter.share(), meter.text(), meter.colour());
      } else if (card instanceof Card.Preview preview) {
        Stage stage = preview.stage();
        canvas.preview(preview.label(), Stage.of(stage.width(), stage.height(), List.of()));
      }
    }
    return canvas.scene().withStage(scene.stage().withNodes(List.of()));
  }

  /** Returns a frame with nothing in it, for a box to stand over. */
  public static Frame.Builder blank() {
    Canvas canvas = new Canvas();
    canvas.fillWindow();
    return Frame.of("Cabinet", canvas.scene());
  }

  /** Adds a card of records to the panel, if there are any. */
  public static void bests(Canvas canvas, List<Best> bests) {
    if (!bests.isEmpty()) {
      Stream<String> lines = bests.stream().limit(MOST_BESTS).map(Best::words);
      canvas.note("Best", lines.collect(Collectors.joining("\n")), Colour.YELLOW);
    }
  }

  /** Returns the picture for a row that has none of its own: an arcade cabinet, in blocks. */
  public static Scene emblem() {
    List<String> rows =
        List.of(
            "..ppppppp..",
            "..pyyyyyp..",
            "..p.....p..",
            "..p..g..p..",
            "..p.ggg.p..",
            "..p.....p..",
            ".bbrbbcbcb.",
            "..ppppppp..",
            "..pppoppp..",
            "..ppppppp..");
    List<Colour> colours =
        List.of(
            Colour.PURPLE,
            Colour.YELLOW,
            Colour.GREEN,
            Colour.BLUE,
            Colour.RED,
            Colour.CYAN,
            Colour.ORANGE);
    Canvas canvas = new Canvas();
    canvas.stage(13, 12);
    for (int row = 0; row < rows.size(); row++) {
      for (int col = 0; col < rows.get(row).length(); col++) {
        int colour = "pygbrco".indexOf(rows.get(row).charAt(col));
        if (colour >= 0) {
          canvas.add(Sprite.block(colours.get(colour)).at(new Box(col + 1, row + 1, 1, 1)));
        }
      }
    }
    return canvas.scene();
  }
}
