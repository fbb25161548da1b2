package cabinet.system.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Optional;
import java.util.Properties;

/** Converts between Cabinet's UTF-8 and the code page that a Windows console reads and shows. */
final class CodePage {
  private CodePage() {}

  /**
   * Returns the code page of {@code stdout} or {@code stderr}, if that stream is a console. Up to
   * Java 18, only a console has the property. Later, a file or a pipe has the native encoding.
   */
  static Optional<Charset> of(String stream, Properties system) {
    String name =
        system.getProperty("sun." + stream + ".encoding", system.getProperty(stream + ".encoding"));
    return name == null
            || name.equals(system.getProperty("native.encoding"))
            || !Charset.isSupported(name)
        ? Optional.empty()
        : Optional.of(Charset.forName(name));
  }

  /** Returns a stream that takes UTF-8. A character that the code page lacks becomes {@code ?}. */
  static OutputStream toConsole(OutputStream console, Charset codePage) {
    Writer writer = new OutputStreamWriter(console, codePage);
    CharsetDecoder decoder = UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    return new OutputStream() {
      /** The start of a character whose end is in the next write. */
      private ByteBuffer rest = ByteBuffer.allocate(0);

      @Override
      public void write(int single) throws IOException {
        write(new byte[] {(byte) single}, 0, 1);
      }

      @Override
      public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        rest =
            ByteBuffer.allocate(rest.remaining() + length)
                .put(rest)
                .put(bytes, offset, length)
                .flip();
        CharBuffer text = CharBuffer.allocate(rest.remaining());
        decoder.decode(rest, text, false);
        writer.append(text.flip()).flush();
      }
    };
  }

  /** Returns a stream that gives UTF-8. */
  static InputStream fromConsole(InputStream console, Charset codePage) {
    Reader reader = new InputStreamReader(console, codePage);
    return new InputStream() {
      private ByteBuffer typed = ByteBuffer.allocate(0);

      @Override
      public int read() throws IOException {
        return fill() ? typed.get() & 0xFF : -1;
      }

      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        if (length > 0 && !fill()) {
          return -1;
        }
        int count = Math.min(length, typed.remaining());
        typed.get(bytes, offset, count);
        return count;
      }

      private boolean fill() throws IOException {
        if (!typed.hasRemaining()) {
          CharBuffer text = CharBuffer.allocate(1024);
          reader.read(text);
          typed = UTF_8.encode(text.flip());
        }
        return typed.hasRemaining();
      }
    };
  }
}
