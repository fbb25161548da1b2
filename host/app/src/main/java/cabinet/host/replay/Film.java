package cabinet.host.replay;

import cabinet.api.render.Format;
import cabinet.api.render.Frame;
import cabinet.api.render.Highlight;
import cabinet.api.render.Theme;
import cabinet.engine.facts.Unmet;
import cabinet.engine.input.Controller;
import cabinet.engine.run.Run;
import cabinet.host.lookup.Renderers;
import java.io.IOException;
import java.util.function.Supplier;

/** Turns a recording into an animated GIF, with no display. */
public final class Film {
  private static final int WIDTH = 720;
  private static final int HEIGHT = 510;
  private static final int SHORTEST_FRAME = 70;
  private static final int LAST_FRAME = 2000;

  /** A longer recording is sped up to fit. */
  private static final int LONGEST = 30_000;

  private Film() {}

  /**
   * Returns the GIF.
   *
   * @throws Unmet if the replay comes out differently
   */
  public static byte[] of(Supplier<Reel> source, Renderers renderers, Theme theme)
      throws IOException {
    double speed = Math.max(1, duration(source) / (double) LONGEST);
    try (Reel reel = source.get();
        Gif gif = new Gif()) {
      while (!reel.isFinished()) {
        byte[] picture = picture(reel.run(), renderers, theme);
        double millis = 0;
        while (!reel.isFinished() && (millis < SHORTEST_FRAME || reel.delay() == 0)) {
          millis += reel.delay() / speed;
          reel.step();
        }
        gif.add(picture, (int) millis);
      }
      gif.add(picture(reel.run(), renderers, theme), LAST_FRAME);
      return gif.finish();
    }
  }

  private static long duration(Supplier<Reel> source) {
    try (Reel reel = source.get()) {
      long millis = 0;
      for (; !reel.isFinished(); reel.step()) {
        millis += reel.delay();
      }
      reel.verify();
      return millis;
    }
  }

  private static byte[] picture(Run run, Renderers renderers, Theme theme) {
    Frame frame = Controller.of(run).frame().theme(theme).focus(Highlight.NONE).message("").build();
    return renderers.capture(frame, Format.PNG, WIDTH, HEIGHT);
  }
}
