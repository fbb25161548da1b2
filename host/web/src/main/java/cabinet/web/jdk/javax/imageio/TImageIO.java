package cabinet.web.jdk.javax.imageio;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/** Stands in for {@code ImageIO}, as far as Cabinet uses it to read PNG files. */
public final class TImageIO {
  private TImageIO() {}

  public static Iterator<TImageReader> getImageReadersByFormatName(String format) {
    return format.equalsIgnoreCase("png")
        ? List.of(new TImageReader()).iterator()
        : Collections.emptyIterator();
  }
}
