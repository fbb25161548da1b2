package cabinet.awt.look;

import cabinet.api.render.Frame;
import cabinet.api.render.Frame.SeekBar;
import cabinet.api.render.Highlight;
import cabinet.api.render.Hint;
import cabinet.api.render.Menu;
import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Node;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Frames like those of real activities, which between them have every part. */
final class Samples {
  private static final List<Colour> HUES =
      List.of(Colour.RED, Colour.YELLOW, Colour.GREEN, Colour.CYAN, Colour.PURPLE, Colour.ORANGE);

  static final List<Hint> HINTS =
      List.of(
          new Hint("←→", "Move", ""),
          new Hint("↑", "Rotate", "rotate"),
          new Hint("Space", "Drop", "drop"),
          new Hint("C", "Hold", "hold"),
          new Hint("P", "Pause", "pause"),
          new Hint("R", "Restart", "restart"),
          new Hint("?", "Help", "help"),
          new Hint("Esc", "Menu", "menu"));

  private Samples() {}

  static List<Frame.Builder> all() {
    Canvas over = blocks();
    over.banner("Game Over!", "You cleared 42 lines.", Colour.BAD);
    return List.of(
        framed(blocks()).message("Back-to-back four"),
        framed(blocks()).seekBar(new SeekBar(0.3, "0:27 / 1:30", "seek")),
        framed(editor())
            .typed("my picture", 2)
            .hover(new Highlight(new Box(3, 3, 1, 1), null))
            .focus(new Highlight(new Box(6, 3, 1, 1), null)),
        framed(over)
            .bannerButtons(
                List.of(
                    Button.of("Play again", "again").selected(true), Button.of("Quit", "quit"))),
        framed(blocks()).menu(menu(Menu.Place.OVER, 6, 1)),
        framed(blocks()).menu(menu(Menu.Place.BESIDE, 60, 40)));
  }

  static Frame.Builder framed(Canvas canvas) {
    return Frame.of("Falling Blocks", canvas.scene()).corner("Seed 1234567890").hints(HINTS);
  }

  static Menu menu(Menu.Place place, int count, int selected) {
    List<Menu.Row> rows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      rows.add(new Menu.Row("Level " + i, i % 3 == 0 ? "solved" : "", Colour.GOOD, "row " + i));
    }
    return new Menu(
        place, "Levels", "Choose one to play. A solved one keeps its record.", rows, selected);
  }

  static Canvas blocks() {
    Canvas canvas = new Canvas();
    canvas.stage(10, 20);
    canvas.status("Modern");
    List<Node> next = new ArrayList<>();
    for (int i = 0; i < 56; i++) {
      Sprite block = Sprite.block(HUES.get(i / 3 % HUES.size()));
      int row = i / 9;
      canvas.add(block.at(new Box(i % 9, 19 - row, 1, 1)));
      int line = i / 4;
      if (line % 3 != 2) {
        next.add(block.at(new Box(i % 4, line, 1, 1)));
      }
    }
    canvas.figure("Score", 128400);
    canvas.figure("Level", 5);
    canvas.figure("Lines", 42);
    canvas.preview("Hold", Stage.of(4, 2, next.subList(0, 4)));
    canvas.preview("Next", Stage.of(4, 14, next));
    return canvas;
  }

  static Canvas editor() {
    Canvas canvas = new Canvas();
    canvas.stage(12, 10);
    canvas.allowZoom();
    Bitmap picture =
        Bitmap.of(
            new Box(0, 0, 12, 10),
            List.of("rrb.rr", "bbbrgr", "r.ggbb", "rgbrgb", "bbbbbb"),
            Map.of('r', Colour.RED, 'b', Colour.BLUE, 'g', Colour.GREEN.alpha(0.5)));
    canvas.add(picture);
    List<Button> tools = new ArrayList<>();
    for (String tool :
        "Pencil Fill Line Box Oval Pick Erase Flip Turn Grow Crop New Save Export".split(" ", -1)) {
      tools.add(Button.of(tool, "tool " + tool).selected(tool.equals("Fill")));
    }
    List<Button> swatches = new ArrayList<>();
    for (int i = 0; i < 32; i++) {
      Button swatch = Button.of(String.valueOf((char) ('A' + i)), "ink " + i);
      swatches.add(swatch.swatch(Colour.rgb(i * 0x2F5B17)).selected(i == 4));
    }
    canvas.buttons("Tools", tools);
    canvas.buttons("Colours", swatches);
    canvas.preview("Preview", Stage.of(12, 10, List.of(picture)));
    canvas.meter("Time", 0.6, "9 s", Colour.ACCENT);
    canvas.note("About", "A small picture, made of squares.\nSize\t6 × 5", Colour.TEXT);
    canvas.prompt("Enter a name: ");
    return canvas;
  }
}
