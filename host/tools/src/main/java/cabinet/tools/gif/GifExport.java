package cabinet.tools.gif;

import cabinet.api.render.Frame;
import cabinet.api.render.Highlight;
import cabinet.api.render.Theme;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.input.Controller;
import cabinet.engine.run.Run;
import cabinet.engine.script.ReplayCursor;
import cabinet.system.plugins.Renderers;
import java.awt.image.BufferedImage;
import java.io.IOException;

/** Turns a recording into an animated GIF, with no display. */
public final class GifExport {
  private static final int WIDTH = 720;
  private static final int HEIGHT = 510;
  private static final int SHORTEST_FRAME = 70;
  private static final int LAST_FRAME = 2000;

  /** A longer recording is sped up to fit. */
  private static final int LONGEST = 30_000;

  private GifExport() {}

  /**
   * Returns the GIF of a recording, from its start.
   *
   * @throws ExpectationFailed if the replay comes out differently
   */
  public static byte[] of(ReplayCursor cursor, Renderers renderers, Theme theme)
      throws IOException {
    double speed = Math.max(1, duration(cursor) / (double) LONGEST);
    try (GifWriter gif = new GifWriter()) {
      while (!cursor.isAtEnd()) {
        BufferedImage picture = picture(cursor.run(), renderers, theme);
        double millis = 0;
        while (!cursor.isAtEnd() && (millis < SHORTEST_FRAME || cursor.delay() == 0)) {
          millis += cursor.delay() / speed;
          cursor.stepForward();
        }
        gif.add(picture, (int) millis);
      }
      gif.add(picture(cursor.run(), renderers, theme), LAST_FRAME);
      return gif.finish();
    }
  }

  /** Plays it through once, which also finds any fault before a picture is drawn. */
  private static long duration(ReplayCursor cursor) {
    long millis = 0;
    for (; !cursor.isAtEnd(); cursor.stepForward()) {
      millis += cursor.delay();
    }
    cursor.verify();
    cursor.seek(0);
    return millis;
  }

  private static BufferedImage picture(Run run, Renderers renderers, Theme theme) {
    Frame frame = Controller.frameOf(run).theme(theme).focus(Highlight.NONE).message("").build();
    BufferedImage picture = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    picture
        .getRaster()
        .setDataElements(0, 0, WIDTH, HEIGHT, renderers.pixels(frame, WIDTH, HEIGHT));
    return picture;
  }
}
