package cabinet.tools.submission;

import cabinet.api.BadInput;
import cabinet.api.TextFiles;
import cabinet.system.files.InputFiles;
import cabinet.system.files.SafeFiles;
import cabinet.system.files.TempFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The files of one submission, in memory, with each zip opened as a folder of its own name. No name
 * from a zip is ever used as a path on the way here.
 */
public final class SubmittedFiles {
  private static final int MOST_MEBIBYTES = 64;
  private static final int MOST_FILES = 10_000;
  private static final int MOST_NESTED_ZIPS = 4;
  private static final int LARGEST_LOOSE_FILE = 16 << 20;

  private final SortedMap<String, byte[]> files = new TreeMap<>();
  private final List<String> notes = new ArrayList<>();
  private String named = "";
  private long bytesLeft = MOST_MEBIBYTES << 20;
  private int filesLeft = MOST_FILES;

  private SubmittedFiles() {}

  /**
   * Reads a folder or a zip; or one file, with the Java beside it and the files that it names.
   *
   * @throws BadInput if it cannot be read, or is refused
   */
  public static SubmittedFiles at(Path path) {
    if (Files.isDirectory(path) || Uploads.isZip(path.toString())) {
      try (Uploads uploads = Uploads.open(path)) {
        return of(uploads.all());
      }
    }
    SubmittedFiles submitted = new SubmittedFiles();
    submitted.named = String.valueOf(path.getFileName());
    byte[] content = InputFiles.read(path.toString());
    submitted.files.put(submitted.named, content);
    String text = TextFiles.decode(content);
    try (Stream<Path> neighbours = Files.list(path.resolveSibling(""))) {
      for (Path file : neighbours.filter(Files::isRegularFile).toList()) {
        String name = String.valueOf(file.getFileName());
        if (name.endsWith(".java") || text.contains(name + "\"")) {
          submitted.files.put(name, InputFiles.read(file.toString()));
        }
      }
    } catch (IOException e) {
      throw InputFiles.unreadable(path.toString(), e);
    }
    return submitted;
  }

  /**
   * Reads some uploads.
   *
   * @throws BadInput if a name climbs out of its folder, or they swell past a limit
   */
  public static SubmittedFiles of(List<Upload> uploads) {
    SubmittedFiles submitted = new SubmittedFiles();
    submitted.addAll(uploads, "", 0);
    return submitted;
  }

  /** Returns the content of each file, by its path. */
  public SortedMap<String, byte[]> files() {
    return Collections.unmodifiableSortedMap(files);
  }

  /** Returns the one file that a person named, or nothing if they named a folder or a zip. */
  public String named() {
    return named;
  }

  /** Returns what could not be read, and why. */
  List<String> notes() {
    return notes;
  }

  private void addAll(List<Upload> uploads, String folder, int depth) {
    for (Upload upload : uploads) {
      String name = folder + upload.name();
      if (upload.climbsOut()) {
        throw refused("the name " + name + " climbs out of its folder");
      } else if (--filesLeft < 0) {
        throw refused("it has more files than the limit of 10,000");
      } else if (upload.kind() == Upload.Kind.FOLDER || upload.isClutter()) {
        continue;
      }
      try {
        add(upload, name, depth);
      } catch (IOException e) {
        notes.add(name + " cannot be read: " + SafeFiles.reason(e) + ".");
      }
    }
  }

  private void add(Upload upload, String name, int depth) throws IOException {
    if (upload.kind() == Upload.Kind.LINK) {
      notes.add(name + " is a link, and was not followed.");
    } else if (Uploads.isZip(name)) {
      addZip(read(upload, name), name, depth + 1);
    } else if (upload.kind() == Upload.Kind.FILE && upload.size() > LARGEST_LOOSE_FILE) {
      notes.add(name + " is over 16 MiB, and was left out.");
    } else {
      files.put(name, read(upload, name));
    }
  }

  private void addZip(byte[] content, String name, int depth) throws IOException {
    if (depth > MOST_NESTED_ZIPS) {
      throw refused("it has zips within zips past the limit of " + MOST_NESTED_ZIPS);
    }
    // Read as a stream, a zip from some archivers gives no sizes, so it is opened as a file.
    try (TempFolder work = new TempFolder();
        Uploads inside = Uploads.ofZip(Files.write(work.path().resolve("inner.zip"), content))) {
      addAll(inside.all(), name + "/", depth);
    }
  }

  /** A zip may lie about a size, so the bytes are counted too. */
  private byte[] read(Upload upload, String name) throws IOException {
    if (upload.size() <= bytesLeft) {
      try (InputStream in = upload.content().open()) {
        byte[] content = in.readNBytes((int) bytesLeft + 1);
        bytesLeft -= content.length;
        if (bytesLeft >= 0) {
          return content;
        }
      }
    }
    throw refused("with " + name + " it swells past the limit of " + MOST_MEBIBYTES + " MiB");
  }

  private static BadInput refused(String reason) {
    return new BadInput("Refused: " + reason + ".");
  }
}
