package cabinet.match.profile;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/**
 * A place where Cabinet keeps files of its own. A name is a relative path with {@code /} between
 * its parts. The message of every {@link IOException} is the cause in plain words.
 */
public interface Storage {
  /** Writes the text of a file. */
  interface Content {
    void writeTo(Appendable out) throws IOException;
  }

  /** A file that is being appended to. Until it is closed it is {@linkplain #isInUse in use}. */
  interface GrowingFile extends Closeable {
    void append(Content more) throws IOException;

    /** Makes sure that it would survive a loss of power. */
    void sync() throws IOException;
  }

  /** Returns the names of what is in a folder, in order. A missing folder is empty. */
  List<String> list(String folder) throws IOException;

  boolean exists(String name);

  InputStream open(String name) throws IOException;

  /** Writes a file whole or not at all, and creates its folder. */
  void write(String name, Content content) throws IOException;

  /** Creates a file that appears with all of its first content, or not at all. */
  GrowingFile create(String name, Content first) throws IOException;

  /** Returns whether this or another process is still appending to a file. */
  boolean isInUse(String name);

  void move(String from, String to) throws IOException;

  void delete(String name) throws IOException;

  /** Returns a name as people should see it, such as its full path. */
  String locate(String name);

  /**
   * Returns a word for a new file's name, which sorts by time and which nobody else will choose.
   */
  String uniqueName();
}
