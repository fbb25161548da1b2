package cabinet.system.files;

import cabinet.api.BadInput;
import cabinet.engine.text.Lines;
import cabinet.engine.text.Suggestions;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Reads files that a person named, with a plain message for whatever goes wrong. */
public final class InputFiles {
  private static final int LARGEST = 16 << 20;
  private static final int MOST_NEIGHBOURS = 5000;

  private InputFiles() {}

  /**
   * Returns the path that a person typed.
   *
   * @throws BadInput if no file can have that name here
   */
  public static Path path(String name) {
    try {
      Path path = Path.of(name);
      if (path.getRoot() != null) {
        // On Windows, a:b is a file on drive A, and this fails if there is no such drive.
        var unused = path.toAbsolutePath();
      }
      return path;
    } catch (InvalidPathException e) {
      String advice =
          File.separatorChar == '/'
              ? "for accents, use a UTF-8 locale"
              : "Windows forbids < > : \" | ? * in a name, and a space at its end";
      throw new BadInput("'" + name + "' cannot be the name of a file here; " + advice);
    } catch (IOError e) {
      throw new BadInput(
          "'"
              + name
              + "' cannot be the name of a file here; there is no drive "
              + Path.of(name).getRoot());
    }
  }

  /** Returns the content of a file of up to 16 MiB. */
  public static byte[] read(String name) {
    return read(path(name), name);
  }

  static byte[] read(Path file, String name) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] content = in.readNBytes(LARGEST + 1);
      if (content.length > LARGEST) {
        throw new BadInput(name + " is larger than the limit of 16 MiB for a file");
      }
      return content;
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  /** Opens a script or a recording. One that is too large is refused before it is read. */
  public static Lines lines(Path file) {
    try {
      if (Files.size(file) > Lines.LARGEST) {
        throw Lines.tooLarge(file.toString());
      }
      return new Lines(file.toString(), new FileInputStream(file.toFile()));
    } catch (IOException e) {
      throw unreadable(file.toString(), e);
    }
  }

  /** Returns the message for a file that cannot be read, with a near name if it is missing. */
  public static BadInput unreadable(String name, IOException e) {
    if (!(e instanceof NoSuchFileException)) {
      return new BadInput(name + " cannot be read: " + SafeFiles.reason(e));
    }
    Path file = path(name);
    List<String> neighbours;
    try (Stream<Path> all = Files.list(file.resolveSibling(""))) {
      neighbours =
          all.limit(MOST_NEIGHBOURS).map(p -> p.getFileName().toString()).sorted().toList();
    } catch (IOException | UncheckedIOException unlisted) {
      neighbours = List.of();
    }
    String own = String.valueOf(file.getFileName());
    String ending = own.substring(own.contains(".") ? own.lastIndexOf('.') : own.length());
    List<String> stems =
        neighbours.stream()
            .filter(other -> other.endsWith(ending) && !other.equals(own))
            .map(other -> other.substring(0, other.length() - ending.length()))
            .toList();
    return new BadInput(
        name
            + ": no such file."
            + Suggestions.nearest(own.substring(0, own.length() - ending.length()), stems)
                .map(near -> " Did you mean " + file.resolveSibling(near + ending) + "?")
                .orElse(""));
  }
}
