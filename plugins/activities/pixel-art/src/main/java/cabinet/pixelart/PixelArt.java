package cabinet.pixelart;

import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.Session;
import cabinet.pixelart.files.Library;

/** Pixel art: draws a pattern file in the colours of a palette file, and edits both. */
public final class PixelArt implements Activity {
  /** Creates the service. */
  public PixelArt() {}

  @Override
  public Info info() {
    Info info =
        Info.titled("Pixel Art")
            .summary("Draw a pattern in the colours of a palette, and edit both.")
            .help(
                "A picture is a pattern of one-character codes, and a palette that gives each code"
                    + " a colour. Click or drag to paint, or use the arrows and Enter. A right click"
                    + " picks a colour. Chequered squares are clear. Save writes NAME.txt and"
                    + " NAME_palette.txt; Export and Sprite write a PNG.")
            .editing()
            .option(
                Option.text("name", "", "The picture: NAME.txt and NAME_palette.txt, or a PNG")
                    .positional())
            .option(Option.file("palette", "Another palette: " + Library.PALETTE_FORMS))
            .option(Option.number("size", 50, 1, 10_000, "Side of a square, in pixels"))
            .option(Option.number("x", 100, 0, 100_000, "Left and right margin, in pixels"))
            .option(Option.number("y", 100, 0, 100_000, "Top and bottom margin, in pixels"))
            .option(Option.person("author", "The name in the title"))
            .option(
                Option.flag("true-size", "Do not scale the sheet; on with --size, --x or --y")
                    .impliedBy("size", "x", "y")
                    .cosmetic())
            .option(Option.correction("more-formats", "Read more palettes, and enlarged PNGs"));
    for (Tool tool : Tool.values()) {
      info = info.control(Control.of("tool " + tool.word(), "Tool", tool.key()).setting());
    }
    info =
        info.control(Control.of("previous-brush", "Brush", "[").setting())
            .control(Control.of("next-brush", "Brush", "]").setting());
    info = info.control(Control.of("save-now", "Save", "ctrl-s"));
    for (Question question : Question.values()) {
      info = info.control(Control.of("ask " + question.word(), question.hint(), question.key()));
    }
    return info.control(Control.of("codes", "Show codes", "t").setting())
        .control(Control.of("grid", "Grid", "g").setting())
        .control(Control.of("mirror", "Mirror", "m").setting())
        .control(Control.of("flip horizontal", "Flip", "x"))
        .control(Control.of("flip vertical", "Flip", "v"))
        .control(Control.of("more", "Show more pictures"))
        .control(Control.of("swatch", "Add a colour of the chart").taking("ROW,COL"))
        .control(Control.of("recolour", "Give the brush a colour of the chart").taking("ROW,COL"))
        .control(Control.of("enter", "Open a picture, or answer").taking("NAME"))
        .control(Control.of("cancel", "Close the question"))
        .control(Control.of("new", "New picture").taking("ROWS,COLS CODE"))
        .control(Control.of("resize", "Change the size").taking("ROWS,COLS"))
        .control(Control.of("colour", "Define a code").taking("CODE COLOUR"))
        .control(Control.of("paint", "Paint a square").taking("ROW,COL CODE"))
        .control(Control.of("erase", "Erase a square").taking("ROW,COL"))
        .control(Control.of("fill", "Fill an area").taking("ROW,COL CODE"))
        .control(Control.of("line", "Set an end of a line").taking("ROW,COL CODE"))
        .control(Control.of("rectangle", "Set a corner").taking("ROW,COL CODE"))
        .control(Control.of("pick", "Take a square's colour").taking("ROW,COL").setting())
        .control(Control.of("brush", "Choose a colour").taking("CODE").setting())
        .control(Control.of("save", "Write both files").taking("NAME"))
        .control(Control.of("export", "Write the sheet").taking("FILE.png"))
        .control(Control.of("sprite", "Write one pixel a square").taking("FILE.png"));
  }

  @Override
  public Session start(Context context) {
    return new PixelSession(context);
  }
}
