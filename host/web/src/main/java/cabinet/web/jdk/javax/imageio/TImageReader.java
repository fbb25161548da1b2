package cabinet.web.jdk.javax.imageio;

import cabinet.web.jdk.java.awt.image.TBufferedImage;
import cabinet.web.jdk.javax.imageio.metadata.TIIOMetadata;
import cabinet.web.jdk.javax.imageio.stream.TImageInputStream;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a PNG file, which holds one picture. */
public final class TImageReader {
  private @Nullable TImageInputStream input;
  private @Nullable PngDecoder decoder;

  TImageReader() {}

  public void setInput(Object stream, boolean onlyForward, boolean ignoresMetadata) {
    input = (TImageInputStream) stream;
    decoder = null;
  }

  public int getWidth(int index) throws IOException {
    return decoder().width;
  }

  public int getHeight(int index) throws IOException {
    return decoder().height;
  }

  public TBufferedImage read(int index) throws IOException {
    return decoder().image();
  }

  public TIIOMetadata getImageMetadata(int index) throws IOException {
    return new TIIOMetadata(decoder().depth);
  }

  public void dispose() {
    decoder = null;
  }

  private PngDecoder decoder() throws IOException {
    if (decoder == null) {
      decoder = new PngDecoder(Objects.requireNonNull(input).content());
    }
    return decoder;
  }
}
