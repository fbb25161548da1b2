package cabinet.awt.look;

import cabinet.api.scene.Box;

/**
 * The strips of the window, in points. They depend on its size alone, so that nothing moves when a
 * message or a result appears.
 *
 * @param window the whole window
 * @param header the title's line
 * @param body the room for the stage and its cards
 * @param message the strip that is kept free for a message
 * @param hints the line of key hints
 */
record Page(Box window, Box header, Box body, Box message, Box hints) {
  /** The smallest size, in points, that the layout supports. In a smaller window, points shrink. */
  private static final double LEAST_WIDTH = 380;

  private static final double LEAST_HEIGHT = 340;

  /** Down to the smallest size a point is at least this many logical pixels, so text is legible. */
  private static final double LEGIBLE = 0.93;

  private static final double NARROW = 600;
  private static final double LOW = 460;

  /**
   * Returns the size of a point. It scales less than the window does, so that text stays legible in
   * a small window and leaves the stage more room in a large one.
   */
  static double pointSize(double width, double height) {
    double share = Math.min(width / Composer.WIDTH, height / Composer.HEIGHT);
    double size = Math.max(LEGIBLE, Math.pow(share, share > 1 ? 0.8 : 0.35));
    return Math.min(size, Math.min(width / LEAST_WIDTH, height / LEAST_HEIGHT));
  }

  static Page of(Box window) {
    boolean tight = window.width() < NARROW || window.height() < LOW;
    double gap = tight ? Spacing.SMALL : Spacing.LARGE;
    Box page = window.inset(tight ? Spacing.SMALL : window.height() < 560 ? gap : Spacing.WIDE);
    Box hints = Spacing.strip(page, page.height() - Footer.HINTS_HEIGHT, Footer.HINTS_HEIGHT);
    double free = Footer.MESSAGE_HEIGHT - (tight ? Spacing.SMALL : 0);
    Box message = Spacing.strip(hints, -free, free);
    double top = Header.HEIGHT + gap;
    Box body = Spacing.strip(page, top, message.y() - page.y() - top);
    return new Page(window, Spacing.strip(page, 0, Header.HEIGHT), body, message, hints);
  }

  boolean isNarrow() {
    return window.width() < NARROW;
  }

  /** Returns whether parts that would stand side by side go one under the other. */
  boolean isUpright() {
    return isNarrow() && window.height() > window.width();
  }

  /** Returns the room for a dialog, which may cover the header. */
  Box dialog() {
    return Spacing.strip(header, 0, hints.y() - Spacing.SMALL - header.y());
  }
}
