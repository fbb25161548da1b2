package cabinet.pixelart;

import cabinet.api.Action;
import cabinet.api.Cell;
import cabinet.api.Context;
import cabinet.pixelart.picture.Codes;
import cabinet.pixelart.picture.Grid;
import cabinet.pixelart.picture.Ink;
import cabinet.pixelart.picture.Palette;
import cabinet.pixelart.picture.Picture;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The picture and what is in the painter's hand. It takes the actions that edit and choose. */
final class Easel {
  /** A line or a rectangle being drawn: it is drawn again over {@code before} as its end moves. */
  private record Figure(String kind, Grid before, Cell anchor, boolean awaitsEnd) {}

  private enum Flip {
    HORIZONTAL,
    VERTICAL
  }

  private final Context context;
  private Picture picture;
  private Tool tool = Tool.PENCIL;
  private int brush;
  private boolean showsCodes;
  private boolean showsGrid;
  private Mirror mirror = Mirror.OFF;
  private @Nullable Figure figure;

  Easel(Context context, Picture picture) {
    this.context = context;
    this.picture = picture;
  }

  Easel copy() {
    Easel copy = new Easel(context, picture);
    copy.tool = tool;
    copy.brush = brush;
    copy.showsCodes = showsCodes;
    copy.showsGrid = showsGrid;
    copy.mirror = mirror;
    copy.figure = figure;
    return copy;
  }

  Picture picture() {
    return picture;
  }

  boolean isBare() {
    return picture.grid().height() == 0;
  }

  Tool tool() {
    return tool;
  }

  boolean showsCodes() {
    return showsCodes;
  }

  boolean showsGrid() {
    return showsGrid;
  }

  void showGrid() {
    showsGrid = true;
  }

  Mirror mirror() {
    return mirror;
  }

  /** Returns the chosen colour or, while the palette lacks it, the first that shows. */
  Optional<Palette.Entry> brush() {
    List<Palette.Entry> entries = picture.palette().entries();
    return picture
        .palette()
        .find(brush)
        .or(() -> entries.stream().filter(entry -> !entry.ink().isNone()).findFirst())
        .or(picture::clear);
  }

  /** Returns the first end of a line or a rectangle that still needs its second. */
  Optional<Cell> anchor() {
    return Optional.ofNullable(figure).filter(Figure::awaitsEnd).map(Figure::anchor);
  }

  /** Puts up another picture. Whether that is an undo point is the caller's to say. */
  void replace(Picture other) {
    picture = other;
    figure = null;
  }

  void choose(int code) {
    brush = code;
  }

  /** Takes an action, and returns whether it was an edit that changed the picture. */
  boolean on(Action action) {
    Picture before = picture;
    boolean endsFigure = awaitsEndOf(action);
    switch (action.name()) {
      case "tool" -> {
        tool = Arguments.choice(action, Tool.values());
        figure = null;
      }
      case "brush" -> entry(action).ifPresent(entry -> choose(entry.code()));
      case "codes" -> showsCodes = toggled(showsCodes, "Codes show");
      case "grid" -> showsGrid = toggled(showsGrid, "The grid shows");
      case "mirror" -> {
        mirror =
            action.text().isEmpty() ? mirror.next() : Arguments.choice(action, Mirror.values());
        context.announce(mirror.sentence());
      }
      case "flip" -> {
        boolean horizontally = Arguments.choice(action, Flip.values()) == Flip.HORIZONTAL;
        replace(picture.with(picture.grid().flipped(horizontally)));
      }
      case "next-brush" -> stepBrush(1);
      case "previous-brush" -> stepBrush(-1);
      case "pick" -> pick(action.cell());
      case "new" -> create(action.parts(2));
      case "resize" -> resize(Arguments.size(action));
      case "colour" -> {
        List<Action> parts = action.parts(2);
        replace(picture.withColour(Arguments.code(parts.get(0)), Arguments.ink(parts.get(1))));
      }
      case "erase" -> erase(action.cell());
      default -> draw(action);
    }
    // A figure is one undo point, which its first end makes even if that square stays as it was.
    return !endsFigure && (awaitsEndOf(action) || !picture.equals(before));
  }

  private boolean awaitsEndOf(Action action) {
    return figure != null && figure.awaitsEnd() && action.is(figure.kind());
  }

  private boolean toggled(boolean shown, String whatShows) {
    if (!shown && !SheetView.canMarkSquares(picture.grid())) {
      context.announce(whatShows + " only on pictures of up to 4,096 squares.");
    }
    return !shown;
  }

  private void stepBrush(int step) {
    List<Palette.Entry> entries = picture.palette().entries();
    brush()
        .map(now -> entries.get(Math.floorMod(entries.indexOf(now) + step, entries.size())))
        .ifPresent(entry -> choose(entry.code()));
  }

  private void pick(Cell cell) {
    if (isOnPicture(cell)) {
      picture.palette().at(picture.grid().at(cell)).ifPresent(entry -> choose(entry.code()));
      tool = tool == Tool.PICKER ? Tool.PENCIL : tool;
    }
  }

  private void create(List<Action> parts) {
    Cell size = Arguments.size(parts.get(0));
    if (picture.palette().entries().isEmpty()) {
      // With no palette yet, the code can be given its colour afterwards.
      replace(picture.withColour(Arguments.code(parts.get(1)), Ink.NONE));
    }
    entry(parts.get(1))
        .map(entry -> Grid.NONE.resized(size.row(), size.col(), entry.square()))
        .ifPresent(grid -> replace(picture.with(grid)));
  }

  private void resize(Cell size) {
    if (size.row() != picture.grid().height() || size.col() != picture.grid().width()) {
      replace(picture.resized(size.row(), size.col()));
    }
  }

  private void erase(Cell cell) {
    if (isOnPicture(cell)) {
      Picture clearable = picture.withClearCode();
      char clear = clearable.clear().orElseThrow().square();
      replace(
          clearable.with(
              mirror.draw(
                  picture.grid(), cell, cell, (grid, from, to) -> grid.line(from, to, clear))));
    }
  }

  private void draw(Action action) {
    List<Action> parts = action.parts(2);
    Cell cell = parts.get(0).cell();
    Optional<Palette.Entry> entry = entry(parts.get(1));
    if (!isOnPicture(cell) || entry.isEmpty()) {
      return;
    }
    char square = entry.get().square();
    Mirror.Stroke stroke =
        switch (action.name()) {
          case "fill" -> (grid, from, to) -> grid.filled(from, square);
          case "rectangle" -> (grid, from, to) -> grid.rectangle(from, to, square);
          default -> (grid, from, to) -> grid.line(from, to, square);
        };
    if (action.is("paint") || action.is("fill")) {
      replace(picture.with(mirror.draw(picture.grid(), cell, cell, stroke)));
    } else {
      stretchFigure(action, cell, stroke);
    }
  }

  /** Both a drag and two separate clicks give a figure its two ends. */
  private void stretchFigure(Action action, Cell cell, Mirror.Stroke stroke) {
    Figure now =
        figure != null && action.is(figure.kind()) && (figure.awaitsEnd() || action.continuesDrag())
            ? new Figure(action.name(), figure.before(), figure.anchor(), false)
            : new Figure(action.name(), picture.grid(), cell, true);
    picture = picture.with(mirror.draw(now.before(), now.anchor(), cell, stroke));
    figure = now;
  }

  private Optional<Palette.Entry> entry(Action argument) {
    int code = Arguments.code(argument);
    Optional<Palette.Entry> entry = picture.palette().find(code);
    if (entry.isEmpty()) {
      String has = picture.palette().summary();
      context.announce("The code " + Codes.quoted(code) + " is not in the palette (" + has + ").");
    }
    return entry;
  }

  private boolean isOnPicture(Cell cell) {
    Grid grid = picture.grid();
    if (isBare()) {
      context.announce(PixelSession.NO_PICTURE);
    } else if (!grid.has(cell)) {
      Cell last = new Cell(grid.height() - 1, grid.width() - 1);
      context.announce(cell + " is outside the picture, which runs from 0,0 to " + last + ".");
    }
    return grid.has(cell);
  }
}
