package cabinet.web.jdk.javax.imageio.stream;

import java.io.Closeable;
import java.io.IOException;

/** The source of a picture. */
public interface TImageInputStream extends Closeable {
  /** Returns the whole file. */
  byte[] content() throws IOException;
}
