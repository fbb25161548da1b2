package cabinet.web.jdk.javax.imageio.stream;

import java.io.IOException;
import java.io.InputStream;

/** A picture from a stream, which it leaves open, as Java's does. */
public final class TMemoryCacheImageInputStream implements TImageInputStream {
  private final InputStream in;

  public TMemoryCacheImageInputStream(InputStream in) {
    this.in = in;
  }

  @Override
  public byte[] content() throws IOException {
    return in.readAllBytes();
  }

  @Override
  public void close() {}
}
