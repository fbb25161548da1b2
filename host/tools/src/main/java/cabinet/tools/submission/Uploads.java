package cabinet.tools.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cabinet.api.BadInput;
import cabinet.api.TextFiles;
import cabinet.system.files.InputFiles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The listing of a folder or a zip. Its uploads can be read until it is closed. */
public final class Uploads implements AutoCloseable {
  private final List<Upload> all = new ArrayList<>();
  private @Nullable ZipFile zip;

  private Uploads() {}

  /**
   * Lists what a person named.
   *
   * @throws BadInput if it cannot be read
   */
  public static Uploads open(Path path) {
    try {
      return Files.isDirectory(path) ? ofFolder(path) : ofZip(path);
    } catch (ZipException e) {
      throw new BadInput(path + " is neither a folder nor a whole zip: " + e.getMessage());
    } catch (IOException e) {
      throw InputFiles.unreadable(path.toString(), e);
    }
  }

  public static boolean isZip(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  static Uploads ofZip(Path file) throws IOException {
    Uploads listing = new Uploads();
    // Many programs do not say how a zip's names are encoded, and Latin-1 keeps their bytes.
    ZipFile zip = new ZipFile(file.toFile(), ISO_8859_1);
    listing.zip = zip;
    for (ZipEntry entry : Collections.list(zip.entries())) {
      String name = nameOf(entry).replace('\\', '/').replaceAll("(?<![^/])\\./", "");
      Upload.Kind kind = name.endsWith("/") ? Upload.Kind.FOLDER : Upload.Kind.ZIP_ENTRY;
      if (!name.isEmpty()) {
        listing.all.add(new Upload(name, kind, entry.getSize(), () -> zip.getInputStream(entry)));
      }
    }
    return listing;
  }

  private static String nameOf(ZipEntry entry) {
    String name = entry.getName();
    return ISO_8859_1.newEncoder().canEncode(name)
        ? TextFiles.decode(name.getBytes(ISO_8859_1))
        : name;
  }

  /** Links are listed and never followed, since one could lead to the model. */
  private static Uploads ofFolder(Path path) throws IOException {
    Uploads listing = new Uploads();
    Path top = path.toRealPath();
    Files.walkFileTree(
        top,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            if (folder.equals(top)) {
              return FileVisitResult.CONTINUE;
            }
            Upload upload = add(folder, "/", Upload.Kind.FOLDER, 0);
            return upload.isClutter() ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            Upload.Kind kind = attributes.isRegularFile() ? Upload.Kind.FILE : Upload.Kind.LINK;
            add(file, "", kind, attributes.size());
            return FileVisitResult.CONTINUE;
          }

          /** It is listed, so that reading it fails for its own student alone. */
          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) {
            add(file, "", Upload.Kind.FILE, 0);
            return FileVisitResult.CONTINUE;
          }

          private Upload add(Path file, String ending, Upload.Kind kind, long size) {
            String name = top.relativize(file).toString().replace(File.separatorChar, '/');
            Upload upload = new Upload(name + ending, kind, size, () -> Files.newInputStream(file));
            listing.all.add(upload);
            return upload;
          }
        });
    return listing;
  }

  /** Returns them in the order of their names. */
  public List<Upload> all() {
    return all.stream().sorted(Comparator.comparing(Upload::name)).toList();
  }

  @Override
  public void close() {
    try {
      if (zip != null) {
        zip.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
