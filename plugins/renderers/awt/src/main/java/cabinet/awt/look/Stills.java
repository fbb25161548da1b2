package cabinet.awt.look;

import cabinet.api.render.Frame;
import cabinet.awt.paint.Picture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pictures of frames, with no window. Each depends on its frame alone. */
public final class Stills {
  private final Composer composer = new Composer();
  private final Picture picture = new Picture();

  /** Creates one. Keep it for a series of frames, which then share their work. */
  public Stills() {}

  /** Returns a frame as a PNG file. */
  public byte[] png(Frame frame, int width, int height) {
    paint(frame, width, height);
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    // Given a plain stream, ImageIO would buffer in a temporary file.
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
      ImageIO.write(picture.image(), "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return png.toByteArray();
  }

  /** Returns a frame's pixels as {@code 0xRRGGBB}, row by row. */
  public int[] pixels(Frame frame, int width, int height) {
    paint(frame, width, height);
    return picture.rgb();
  }

  /** Paints a frame, showing the effects that start with it a third of the way through. */
  private void paint(Frame frame, int width, int height) {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException("a picture cannot be " + width + " by " + height);
    }
    composer.forget();
    composer.play(frame.effects(), 0);
    Layout layout = composer.compose(frame, width, height, 1, Effects.MILLIS / 3);
    picture.show(layout.marks(), width, height);
  }
}
