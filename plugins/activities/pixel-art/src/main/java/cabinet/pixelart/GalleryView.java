package cabinet.pixelart;

import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Target;
import cabinet.api.scene.Text;
import cabinet.pixelart.files.Bundled;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What shows while a name is asked for: the bundled pictures, and a way to a new one. */
final class GalleryView {
  private static final int SIDE = 8;
  private static final int PER_ROW = 3;

  private static final List<Bitmap> THUMBNAILS =
      IntStream.range(0, Bundled.NAMES.size())
          .mapToObj(
              index -> SheetView.bitmap(Bundled.picture(Bundled.NAMES.get(index)), frame(index)))
          .toList();

  private GalleryView() {}

  static void draw(Canvas canvas, boolean canCancel) {
    drawPictures(canvas, true);
    canvas.prompt(Question.OPEN.prompt(""));
    canvas.note("Your pictures", Question.OPEN.help(), Colour.MUTED);
    List<Button> buttons = new ArrayList<>();
    Bundled.NAMES.forEach(name -> buttons.add(Button.of(name, "enter " + name)));
    canvas.buttons("Bundled", buttons);
    canvas.buttons(
        "",
        List.of(canCancel ? Button.of("Cancel", "cancel") : Button.of("New picture", "ask new")));
    canvas.describe("Bundled pictures: " + String.join(", ", Bundled.NAMES));
  }

  static void drawPictures(Canvas canvas, boolean choosable) {
    canvas.stage(PER_ROW * (SIDE + 1) - 1, 2 * (SIDE + 1));
    for (int index = 0; index < THUMBNAILS.size(); index++) {
      canvas.add(THUMBNAILS.get(index));
      String name = Bundled.NAMES.get(index);
      caption(canvas, frame(index), name, choosable ? "enter " + name : "");
    }
    Box blank = frame(THUMBNAILS.size());
    canvas.add(Shape.rect(blank, Colour.SURFACE));
    canvas.add(Shape.rect(Box.around(blank.centre(), 3, 1), Colour.ACCENT).rounded(0.2));
    canvas.add(Shape.rect(Box.around(blank.centre(), 1, 3), Colour.ACCENT).rounded(0.2));
    caption(canvas, blank, "new picture", choosable ? "ask new" : "");
  }

  private static void caption(Canvas canvas, Box frame, String name, String action) {
    canvas.add(Text.of(name, new Box(frame.x(), frame.bottom() + 0.05, SIDE, 0.85), Colour.TEXT));
    if (!action.isEmpty()) {
      canvas.add(Target.of(frame, name, action));
    }
  }

  private static Box frame(int index) {
    int row = index / PER_ROW;
    return new Box(index % PER_ROW * (SIDE + 1), row * (SIDE + 1), SIDE, SIDE);
  }
}
