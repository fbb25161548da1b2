package cabinet.engine.input;

import cabinet.api.Direction;
import cabinet.api.scene.Box;
import cabinet.api.scene.Point;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Stage;
import java.util.List;

/** The part of a zoomable stage that is in view. It belongs to the host, and is never logged. */
final class Zoom {
  private static final double FEWEST_UNITS = 4;
  private static final double SCROLL_PIXELS = 160;

  private Box whole = new Box(0, 0, 1, 1);
  private Box view = whole;
  private Stage stage = Stage.of(1, 1, List.of());
  private boolean leftTrueSize;

  /** What a window keeps in view at true size. Only the window knows how much fits around it. */
  private Point scrolledTo = new Point(0, 0);

  /** A stage that cannot be zoomed, such as a dialog's, leaves the zoom for when it has gone. */
  void see(Stage newer) {
    stage = newer;
    if (stage.fit() == Stage.Fit.ZOOM && !stage.box().equals(whole)) {
      whole = stage.box();
      view = whole;
      scrolledTo = new Point(0, 0);
    }
  }

  Box view() {
    return stage.fit() == Stage.Fit.ZOOM ? view : stage.box();
  }

  /** Returns a part of the stage that shows whatever the size of the window. */
  Box surelyInView() {
    return isTrueSize() ? Box.around(scrolledTo, 0, 0) : view();
  }

  boolean isTrueSize() {
    return stage.pixelsPerUnit() > 0 && !leftTrueSize;
  }

  /**
   * Returns a scene whose true size, if it has one, is scrolled or given up as the player chose.
   */
  Scene applyTo(Scene scene) {
    double pixels = scene.stage().pixelsPerUnit();
    return pixels == 0
        ? scene
        : scene.withStage(scene.stage().withPixelsPerUnit(leftTrueSize ? 0 : pixels, scrolledTo));
  }

  /** Zooms in or out by two, keeping a point where it is. */
  void step(boolean in, Point fixed) {
    leftTrueSize = true;
    double longest = Math.max(view.width(), view.height());
    double side = in ? Math.max(Math.min(longest, FEWEST_UNITS), longest / 2) : longest * 2;
    double width = Math.min(whole.width(), Math.ceil(side));
    double height = Math.min(whole.height(), Math.ceil(side));
    place(
        fixed.x() - (fixed.x() - view.x()) * width / view.width(),
        fixed.y() - (fixed.y() - view.y()) * height / view.height(),
        width,
        height);
  }

  /** Fits the whole stage, or goes back to its true size if it is fitted already. */
  void reset() {
    leftTrueSize = !leftTrueSize || !view.equals(whole);
    view = whole;
  }

  void pan(Direction direction) {
    if (isTrueSize()) {
      double step = SCROLL_PIXELS / stage.pixelsPerUnit();
      scrolledTo =
          new Point(
              Math.max(0, Math.min(whole.width(), scrolledTo.x() + direction.cols() * step)),
              Math.max(0, Math.min(whole.height(), scrolledTo.y() + direction.rows() * step)));
    }
    shift(
        direction.cols() * Math.ceil(view.width() / 4),
        direction.rows() * Math.ceil(view.height() / 4));
  }

  void reveal(Box box) {
    if (stage.fit() != Stage.Fit.ZOOM) {
      return;
    }
    scrolledTo = box.centre();
    shift(
        beyond(box.x() - view.x(), box.right() - view.right()),
        beyond(box.y() - view.y(), box.bottom() - view.bottom()));
  }

  private static double beyond(double near, double far) {
    return near < 0 ? Math.floor(near) : Math.max(0, Math.ceil(far));
  }

  private void shift(double right, double down) {
    place(view.x() + right, view.y() + down, view.width(), view.height());
  }

  /** The view starts on a whole unit, so that a terminal's cells stay crisp. */
  private void place(double x, double y, double width, double height) {
    view =
        new Box(
            Math.max(0, Math.min(whole.width() - width, Math.rint(x))),
            Math.max(0, Math.min(whole.height() - height, Math.rint(y))),
            width,
            height);
  }
}
