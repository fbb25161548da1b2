package cabinet.system.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.BadInput;
import cabinet.match.profile.Storage;
import java.io.BufferedWriter;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.HexFormat;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;

/** The way of changing a file that loses nothing, whenever the process dies. */
public final class SafeFiles {
  /** Writes the bytes of a file. */
  public interface Bytes {
    void writeTo(OutputStream out) throws IOException;
  }

  private static final int RETRIES = 25;
  private static final long RETRY_NANOS = 20_000_000;

  private SafeFiles() {}

  public static Bytes utf8(Storage.Content text) {
    return out -> {
      Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
      text.writeTo(writer);
      writer.flush();
    };
  }

  public static void write(Path file, byte[] content) throws IOException {
    write(file, out -> out.write(content));
  }

  /**
   * Writes to a temporary name, flushes and renames. A link, a device or a pipe stays what it is.
   */
  public static void write(Path file, Bytes content) throws IOException {
    if (isStream(file)) {
      try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
        content.writeTo(out);
      }
      return;
    }
    Path target = realTarget(file);
    Path temporary = stage(target, content);
    try {
      replace(temporary, target);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  /**
   * Renames one file over another. Windows refuses that while any program has either open, as
   * another Cabinet or a virus scanner does for a moment, so there it is tried again.
   */
  static void replace(Path source, Path target) throws IOException {
    for (int triesLeft = File.separatorChar == '/' ? 0 : RETRIES; ; triesLeft--) {
      try {
        Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
        return;
      } catch (FileSystemException e) {
        if (triesLeft == 0 || e instanceof NoSuchFileException) {
          throw e;
        }
        LockSupport.parkNanos(RETRY_NANOS);
      }
    }
  }

  /**
   * Returns whether a name is of a device, a pipe or an open file descriptor. A descriptor such as
   * {@code /dev/stdout} may lead to an ordinary file, which belongs to whoever redirected it.
   */
  static boolean isStream(Path file) throws IOException {
    if (!Files.exists(file)) {
      return false;
    }
    for (Path link = file.toAbsolutePath(); Files.isRegularFile(link); ) {
      Path folder = link.resolveSibling("").toRealPath();
      if (folder.startsWith("/proc") || folder.startsWith("/dev/fd")) {
        return true;
      } else if (!Files.isSymbolicLink(link)) {
        return false;
      }
      link = folder.resolve(Files.readSymbolicLink(link));
    }
    return true;
  }

  /** Returns the file that a rename must replace, which for a link is the one that it leads to. */
  static Path realTarget(Path file) throws IOException {
    return Files.exists(file) ? file.toRealPath() : file;
  }

  /** Writes the new content of a file beside it, and returns the temporary name. */
  static Path stage(Path target, Bytes content) throws IOException {
    boolean exists = Files.exists(target);
    if (exists && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    Path temporary = temporaryFor(target);
    boolean staged = false;
    try (FileChannel channel = create(temporary)) {
      content.writeTo(Channels.newOutputStream(channel));
      channel.force(false);
      if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
      }
      staged = true;
      return temporary;
    } finally {
      if (!staged) {
        Files.deleteIfExists(temporary);
      }
    }
  }

  static Path temporaryFor(Path file) {
    return file.resolveSibling("." + uniqueName() + ".tmp");
  }

  static FileChannel create(Path file) throws IOException {
    return FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
  }

  /** Returns a name that sorts by time, and that no other process will choose. */
  static String uniqueName() {
    int chance = ThreadLocalRandom.current().nextInt();
    return System.currentTimeMillis() + "-" + HexFormat.of().toHexDigits(chance);
  }

  public static BadInput unwritable(String name, IOException e) {
    return new BadInput(name + " cannot be written: " + reason(e));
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
