package cabinet.host.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;

/** The ways of changing files that lose nothing, whenever the process dies. */
public final class SafeFiles {
  /** Writes the text of a file. */
  public interface Content {
    void writeTo(Writer out) throws IOException;
  }

  private SafeFiles() {}

  public static void write(Path file, byte[] content) throws IOException {
    replace(file, out -> out.write(content));
  }

  public static void writeText(Path file, Content content) throws IOException {
    replace(
        file,
        out -> {
          Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
          content.writeTo(writer);
          writer.flush();
        });
  }

  private interface Bytes {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Writes to a temporary name, flushes and renames. A link or a device stays what it is. */
  private static void replace(Path file, Bytes content) throws IOException {
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      try (OutputStream out = Files.newOutputStream(file)) {
        content.writeTo(out);
      }
      return;
    } else if (exists && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    Path target = exists ? file.toRealPath() : file;
    Path temporary = temporaryFor(target);
    try {
      try (FileChannel channel = create(temporary)) {
        content.writeTo(Channels.newOutputStream(channel));
        channel.force(false);
      }
      if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
      }
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  static Path temporaryFor(Path file) {
    return file.resolveSibling("." + uniqueName() + ".tmp");
  }

  static FileChannel create(Path file) throws IOException {
    return FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
  }

  /** Returns a name that sorts by time, and that no other process will choose. */
  public static String uniqueName() {
    int chance = ThreadLocalRandom.current().nextInt();
    return System.currentTimeMillis() + "-" + HexFormat.of().toHexDigits(chance);
  }

  /** Renames a file that cannot be used, so that it is neither read again nor overwritten. */
  static void keepAside(Path file, String why, Warnings warnings) {
    Path aside = file.resolveSibling(file.getFileName() + ".aside");
    try {
      Files.move(file, aside);
      warnings.warn(why + ". It is kept as " + aside);
    } catch (IOException e) {
      warnings.warn(why + ". It is left as it is");
    }
  }

  /** Returns the recordings in a folder, newest first. */
  static List<Path> recordingsIn(Path folder) throws IOException {
    List<Path> files = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> all = Files.newDirectoryStream(folder)) {
        for (Path file : all) {
          String name = file.getFileName().toString();
          if (name.endsWith(".replay") && !name.startsWith(".")) {
            files.add(file);
          }
        }
      }
    }
    files.sort(Collections.reverseOrder());
    return files;
  }

  /** Deletes all but the newest recordings in a folder. */
  public static void prune(Path folder, int keep) throws IOException {
    List<Path> files = recordingsIn(folder);
    for (Path old : files.subList(Math.min(keep, files.size()), files.size())) {
      Files.deleteIfExists(old);
    }
  }

  /** Returns the cause of a failure in plain words. */
  public static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (e instanceof AccessDeniedException) {
      return "permission denied";
    } else if (e instanceof FileAlreadyExistsException) {
      return "a file is in the way";
    }
    String reason = e instanceof FileSystemException known ? known.getReason() : e.getMessage();
    return reason == null ? "it failed" : reason.toLowerCase(Locale.ROOT);
  }
}
