package cabinet.engine.input;

import cabinet.api.Direction;
import cabinet.api.scene.Box;
import cabinet.api.scene.Point;
import cabinet.api.scene.Stage;

/** The part of a zoomable stage that is in view. It belongs to the host, and is never logged. */
final class Zoom {
  private static final double FEWEST_UNITS = 4;

  private Box whole = new Box(0, 0, 1, 1);
  private Box view = whole;

  void see(Stage stage) {
    if (!stage.box().equals(whole) || stage.fit() != Stage.Fit.ZOOM) {
      whole = stage.box();
      view = whole;
    }
  }

  Box view() {
    return view;
  }

  /** Zooms in or out by two, keeping a point where it is. */
  void step(boolean in, Point fixed) {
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

  void reset() {
    view = whole;
  }

  void pan(Direction direction) {
    shift(
        direction.cols() * Math.ceil(view.width() / 4),
        direction.rows() * Math.ceil(view.height() / 4));
  }

  void reveal(Box box) {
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
