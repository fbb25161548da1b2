package cabinet.engine.remote;

import cabinet.api.Keys;
import cabinet.api.render.Input;
import cabinet.api.scene.Box;
import cabinet.engine.wire.SceneReader;
import cabinet.engine.wire.SceneWriter;
import cabinet.engine.wire.WireReader;
import cabinet.engine.wire.WireWriter;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What a browser sends to the server. Each message stands alone, and the reader trusts none. */
public final class ClientMessages {
  /** The size of the largest message, in bytes. */
  public static final int LARGEST = 4096;

  /** The kind and the length of a paste take no more bytes than this. */
  private static final int PASTE_HEADER = 3;

  private static final int MOST_COLUMNS = 100;
  private static final double FARTHEST = 1e9;

  /** Either an input, or the news that the person plays by touch. */
  public record Message(@Nullable Input input, boolean touch) {}

  private enum Kind {
    KEY_DOWN,
    KEY_UP,
    PASTE,
    POINTER,
    COLUMNS,
    AWAY,
    TOUCH
  }

  private ClientMessages() {}

  /**
   * Returns the message for an input. A paste is cut to fit.
   *
   * @throws IllegalArgumentException if a browser has no such input
   */
  public static byte[] input(Input input) {
    WireWriter out = new WireWriter();
    if (input instanceof Input.KeyDown key) {
      out.constant(Kind.KEY_DOWN).text(key.key()).text(key.text()).flag(key.releaseFollows());
    } else if (input instanceof Input.KeyUp key) {
      out.constant(Kind.KEY_UP).text(key.key());
    } else if (input instanceof Input.Paste paste) {
      out.constant(Kind.PASTE).text(cutToFit(paste.text()));
    } else if (input instanceof Input.Pointer pointer) {
      out.constant(Kind.POINTER).constant(pointer.gesture()).flag(pointer.footprint() != null);
      if (pointer.footprint() != null) {
        SceneWriter.box(pointer.footprint(), out);
      }
      out.optionalText(pointer.action());
    } else if (input instanceof Input.Columns columns) {
      out.constant(Kind.COLUMNS).number(columns.count());
    } else if (input == Input.Notice.AWAY) {
      out.constant(Kind.AWAY);
    } else {
      throw new IllegalArgumentException("a browser cannot send this kind of input");
    }
    return out.toBytes();
  }

  private static String cutToFit(String text) {
    int room = LARGEST - PASTE_HEADER;
    int end = 0;
    while (end < text.length()) {
      int next = end + Character.charCount(text.codePointAt(end));
      room -= new WireWriter().text(text.substring(end, next)).size() - 1;
      if (room < 0) {
        break;
      }
      end = next;
    }
    return text.substring(0, end);
  }

  /** Returns the message that says that the person plays by touch. */
  public static byte[] touch() {
    return new WireWriter().constant(Kind.TOUCH).toBytes();
  }

  /**
   * Reads one message. A pointer's action is any line of text that the sender chose.
   *
   * @throws IOException if it is not one that a page would send
   */
  public static Message read(byte[] bytes) throws IOException {
    if (bytes.length > LARGEST) {
      throw WireReader.malformed("a message of more than " + LARGEST + " bytes");
    }
    WireReader in = new WireReader(bytes);
    Input input =
        switch (in.constant(Kind.values())) {
          case KEY_DOWN -> new Input.KeyDown(key(in), typed(in), in.flag());
          case KEY_UP -> new Input.KeyUp(key(in));
          case PASTE -> new Input.Paste(in.text());
          case POINTER ->
              new Input.Pointer(
                  in.constant(Input.Gesture.values()),
                  in.flag() ? footprint(in) : null,
                  in.flag() ? line(in) : null);
          case COLUMNS -> new Input.Columns((int) in.number(1, MOST_COLUMNS));
          case AWAY -> Input.Notice.AWAY;
          case TOUCH -> null;
        };
    if (!in.isAtEnd()) {
      throw WireReader.malformed("a message with bytes left over");
    }
    return new Message(input, input == null);
  }

  private static String key(WireReader in) throws IOException {
    String key = line(in);
    if (!isKey(key)) {
      throw WireReader.malformed("a key that no keyboard has");
    }
    return key;
  }

  private static boolean isKey(String name) {
    try {
      return Keys.named(name).equals(name);
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  private static String typed(WireReader in) throws IOException {
    String text = line(in);
    if (text.codePointCount(0, text.length()) > 1) {
      throw WireReader.malformed("a key that types several characters");
    }
    return text;
  }

  private static String line(WireReader in) throws IOException {
    String text = in.text();
    for (int at = 0; at < text.length(); ) {
      int point = text.codePointAt(at);
      boolean isHalf = point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE;
      if (isHalf || Character.isISOControl(point)) {
        throw WireReader.malformed("a control character, or half of a character");
      }
      at += Character.charCount(point);
    }
    return text;
  }

  private static Box footprint(WireReader in) throws IOException {
    Box box = SceneReader.box(in);
    double reach = Math.abs(box.x()) + Math.abs(box.y()) + box.width() + box.height();
    if (!(box.width() >= 0 && box.height() >= 0 && reach <= FARTHEST)) {
      throw WireReader.malformed("a pointer that is nowhere");
    }
    return box;
  }
}
