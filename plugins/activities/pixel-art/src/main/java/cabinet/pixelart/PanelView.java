package cabinet.pixelart;

import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Stage;
import cabinet.pixelart.picture.Grid;
import cabinet.pixelart.picture.Palette;
import cabinet.pixelart.picture.Picture;
import java.util.ArrayList;
import java.util.List;

/** The cards beside the sheet: tools, the palette strip, edits, commands and the preview. */
final class PanelView {
  private static final int STRIP = 24;
  private static final double PREVIEW = 4;

  private PanelView() {}

  static void drawTools(Canvas canvas, Easel easel) {
    List<Button> tools = new ArrayList<>();
    for (Tool tool : Tool.values()) {
      tools.add(
          Button.of(tool.label(), "tool " + tool.word())
              .icon(ToolIcons.of(tool))
              .selected(tool == easel.tool()));
    }
    canvas.buttons(easel.anchor().isPresent() ? "Now the other end" : "Tools", tools);
    drawStrip(canvas, easel);
    canvas.buttons(
        "Edit",
        List.of(
            Button.of("Undo", "undo"),
            Button.of("Redo", "redo"),
            Button.of("Flip", "flip horizontal"),
            Button.of("Grid", "grid").selected(easel.showsGrid()),
            Button.of("Codes", "codes").selected(easel.showsCodes()),
            Button.of("Mirror", "mirror").selected(easel.mirror() != Mirror.OFF)));
    List<Button> commands = new ArrayList<>();
    for (Question question : Question.values()) {
      commands.add(Button.of(question.label(), "ask " + question.word()));
    }
    canvas.buttons("Picture", commands);
    canvas.preview("Preview", preview(easel.picture()));
  }

  static void drawQuestion(Canvas canvas, Easel easel, Question question, String name) {
    canvas.prompt(question.prompt(question.usual(name)), "cancel");
    canvas.note(question.label(), question.help(), Colour.TEXT);
    canvas.buttons("", List.of(Button.of("Cancel", "cancel")));
    if (question == Question.COLOUR) {
      drawStrip(canvas, easel);
      canvas.preview("Preview", preview(easel.picture()));
    }
  }

  /** Shows the page of the palette that the brush is on. */
  private static void drawStrip(Canvas canvas, Easel easel) {
    List<Palette.Entry> entries = easel.picture().palette().entries();
    Palette.Entry brush = easel.brush().orElseThrow();
    int from = entries.indexOf(brush) / STRIP * STRIP;
    int to = Math.min(entries.size(), from + STRIP);
    List<Button> strip = new ArrayList<>();
    for (Palette.Entry entry : entries.subList(from, to)) {
      Colour colour = Colour.rgb(entry.ink().onSheet());
      strip.add(
          Button.of(entry.text(), "brush " + entry.text())
              .swatch(colour)
              .selected(entry.equals(brush)));
    }
    if (from > 0) {
      strip.add(Button.of("Back", "brush " + entries.get(from - STRIP).text()));
    }
    if (to < entries.size()) {
      strip.add(Button.of("More", "brush " + entries.get(to).text()));
    }
    canvas.buttons("Colour " + brush.ink().name(), strip);
  }

  private static Stage preview(Picture picture) {
    Grid grid = picture.grid();
    double scale = Math.min(PREVIEW / grid.height(), 2 * PREVIEW / grid.width());
    Box box = new Box(0, 0, grid.width() * scale, grid.height() * scale);
    return Stage.of(
        box.width(),
        box.height(),
        List.of(Shape.rect(box, Colour.WHITE), SheetView.bitmap(picture, box)));
  }
}
