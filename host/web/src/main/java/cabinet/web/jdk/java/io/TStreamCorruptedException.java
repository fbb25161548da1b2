package cabinet.web.jdk.java.io;

import java.io.IOException;

/** What the reader of the wire form throws. */
public class TStreamCorruptedException extends IOException {
  private static final long serialVersionUID = 1;

  public TStreamCorruptedException(String message) {
    super(message);
  }
}
