package cabinet.engine.remote;

import cabinet.engine.wire.WireReader;
import cabinet.engine.wire.WireWriter;
import java.io.IOException;
import java.util.Arrays;

/**
 * Sends pieces of bytes, each as its {@link Delta} from the last few kilobytes of those before.
 * Sprites go this way, since a new one is mostly an old one in another colour or pose. Each end of
 * a connection has one of these.
 */
final class DeltaHistory {
  private static final int KEPT = 16 << 10;

  private byte[] history = new byte[0];

  void write(byte[] piece, WireWriter out) {
    out.flag(piece.length > 0);
    if (piece.length > 0) {
      Delta.write(history, piece, out);
      append(piece);
    }
  }

  byte[] read(WireReader in) throws IOException {
    if (!in.flag()) {
      return new byte[0];
    }
    byte[] piece = Delta.read(history, in);
    append(piece);
    return piece;
  }

  private void append(byte[] piece) {
    byte[] both = Arrays.copyOf(history, history.length + piece.length);
    System.arraycopy(piece, 0, both, history.length, piece.length);
    history = Arrays.copyOfRange(both, Math.max(0, both.length - KEPT), both.length);
  }
}
