package cabinet.pixelart;

import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Target;
import cabinet.api.scene.Text;
import cabinet.pixelart.Recents.Recent;
import cabinet.pixelart.files.Bundled;
import cabinet.pixelart.picture.Grid;
import cabinet.pixelart.picture.Picture;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What shows while a name is asked for: a way to a new picture, the recent ones and the bundled.
 *
 * @param recents the person's own pictures
 * @param page how many times they have asked for more
 */
record GalleryView(List<Recent> recents, int page) {
  private static final int SIDE = 8;
  private static final double GAP = 1.5;
  private static final int PLACES = 8;
  private static final int LONGEST_CAPTION = 2 * SIDE;

  private record Item(String caption, String action, @Nullable Picture picture) {}

  private static final Item NEW = new Item("new picture", "ask new", null);
  private static final Item MORE = new Item("more", "more", null);
  private static final List<Item> BUNDLED =
      Bundled.NAMES.stream()
          .map(name -> new Item(name, "enter " + name, Bundled.picture(name)))
          .toList();

  void ask(Canvas canvas, boolean canCancel) {
    draw(canvas, true);
    canvas.prompt(Question.OPEN.prompt(""), canCancel ? "cancel" : "");
    canvas.status(Question.OPEN.help());
    canvas.describe("Bundled pictures: " + String.join(", ", Bundled.NAMES));
    if (!recents.isEmpty()) {
      canvas.describe(
          "Recent pictures: " + String.join(", ", recents.stream().map(Recent::name).toList()));
    }
  }

  void draw(Canvas canvas, boolean choosable) {
    List<Item> all = items();
    // A question's panel leaves room for three columns.
    List<Item> shown = choosable ? onPage(all) : all.subList(0, PLACES - 2);
    int cols = choosable && all.size() > PLACES - 2 ? 4 : 3;
    double gap = choosable ? GAP : 1;
    double margin = choosable ? 0.5 : 0;
    canvas.stage(cols * (SIDE + gap) - gap + 2 * margin, 2 * SIDE + 3);
    for (int index = 0; index < shown.size(); index++) {
      Item item = shown.get(index);
      int row = index / cols;
      Box frame = new Box(margin + index % cols * (SIDE + gap), row * (SIDE + 2), SIDE, SIDE);
      drawFace(canvas, item, frame);
      Box caption = new Box(frame.x(), frame.bottom() + 0.05, SIDE, 0.9);
      canvas.add(Text.of(item.caption(), caption, Colour.TEXT));
      if (choosable) {
        canvas.add(Target.of(frame, item.caption(), item.action()));
      }
    }
  }

  private List<Item> items() {
    List<Item> items = new ArrayList<>(List.of(NEW));
    for (Recent recent : recents) {
      items.add(new Item(caption(recent.name()), "enter " + recent.name(), recent.thumbnail()));
    }
    for (Item bundled : BUNDLED) {
      if (items.stream().noneMatch(item -> item.action().equals(bundled.action()))) {
        items.add(bundled);
      }
    }
    return items;
  }

  /** Keeps the end of a long name, which has the file in it. */
  private static String caption(String name) {
    int spare = name.codePointCount(0, name.length()) - LONGEST_CAPTION;
    return spare <= 0 ? name : "…" + name.substring(name.offsetByCodePoints(0, spare + 1));
  }

  private List<Item> onPage(List<Item> all) {
    if (all.size() <= PLACES) {
      return all;
    }
    int each = PLACES - 1;
    int from = Math.floorMod(page, (all.size() + each - 1) / each) * each;
    List<Item> shown = new ArrayList<>(all.subList(from, Math.min(all.size(), from + each)));
    shown.add(MORE);
    return shown;
  }

  private static void drawFace(Canvas canvas, Item item, Box frame) {
    Picture picture = item.picture();
    Point centre = frame.centre();
    canvas.add(Shape.rect(frame, picture == null ? Colour.SURFACE : Colour.WHITE));
    if (picture != null) {
      Grid grid = picture.grid();
      double unit = (double) SIDE / Math.max(grid.height(), grid.width());
      canvas.add(
          SheetView.bitmap(picture, Box.around(centre, grid.width() * unit, grid.height() * unit)));
    } else if (item.equals(NEW)) {
      canvas.add(Shape.rect(Box.around(centre, 3, 1), Colour.ACCENT).rounded(0.2));
      canvas.add(Shape.rect(Box.around(centre, 1, 3), Colour.ACCENT).rounded(0.2));
    } else {
      for (int dot = -1; dot <= 1; dot++) {
        canvas.add(Shape.oval(Box.around(centre, 1, 1).moved(2 * dot, 0), Colour.ACCENT));
      }
    }
  }
}
