package cabinet.awt.raster;

import cabinet.api.render.Frame;
import cabinet.awt.look.Composer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Renders frames to images with no window. Each image depends only on its own frame. */
public final class OffscreenRenderer {
  private final Composer composer = new Composer();
  private final FrameBuffer picture = new FrameBuffer();

  /** Creates a renderer. Reuse it for a series of frames, so that they share its caches. */
  public OffscreenRenderer() {}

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

  private void paint(Frame frame, int width, int height) {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException("a picture cannot be " + width + " by " + height);
    }
    picture.show(composer.still(frame, width, height).marks(), width, height);
  }
}
