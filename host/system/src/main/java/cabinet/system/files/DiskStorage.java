package cabinet.system.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.match.profile.Storage;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A {@link Storage} in a folder, which need not exist yet. */
public final class DiskStorage implements Storage {
  /** The lock is on a byte past any real content, where Windows does not let it block readers. */
  private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

  /**
   * The names of the files that this process is appending to, which are unique. They must not be
   * opened again: on POSIX, closing any descriptor of a file drops the process's lock on it.
   */
  private static final Set<String> GROWING = ConcurrentHashMap.newKeySet();

  private final Path root;

  public DiskStorage(Path root) {
    this.root = root;
  }

  /** Does something to the disk, and puts the reason for a failure into plain words. */
  private static IOException explained(IOException e) {
    return new IOException(SafeFiles.reason(e), e);
  }

  @Override
  public List<String> list(String folder) throws IOException {
    List<String> names = new ArrayList<>();
    if (Files.isDirectory(root.resolve(folder))) {
      try (DirectoryStream<Path> all = Files.newDirectoryStream(root.resolve(folder))) {
        for (Path file : all) {
          names.add(file.getFileName().toString());
        }
      } catch (IOException e) {
        throw explained(e);
      }
    }
    Collections.sort(names);
    return names;
  }

  @Override
  public boolean exists(String name) {
    return Files.exists(root.resolve(name));
  }

  @Override
  public InputStream open(String name) throws IOException {
    try {
      return Files.newInputStream(root.resolve(name));
    } catch (IOException e) {
      throw explained(e);
    }
  }

  @Override
  public void write(String name, Content content) throws IOException {
    try {
      SafeFiles.write(withFolder(name), SafeFiles.utf8(content));
    } catch (IOException e) {
      throw explained(e);
    }
  }

  private Path withFolder(String name) throws IOException {
    Path file = root.resolve(name);
    if (!Files.isDirectory(file.resolveSibling(""))) {
      Files.createDirectories(file.resolveSibling(""));
    }
    return file;
  }

  @Override
  public GrowingFile create(String name, Content first) throws IOException {
    try {
      Path file = withFolder(name);
      Path temporary = SafeFiles.temporaryFor(file);
      LockedFile growing = new LockedFile(SafeFiles.create(temporary), file);
      try {
        growing.channel.lock(LOCKED_BYTE, 1, false);
        growing.append(first);
        SafeFiles.replace(temporary, file);
        return growing;
      } catch (IOException e) {
        growing.close();
        Files.deleteIfExists(temporary);
        throw e;
      }
    } catch (IOException e) {
      throw explained(e);
    }
  }

  @Override
  public boolean isInUse(String name) {
    Path file = root.resolve(name);
    if (GROWING.contains(String.valueOf(file.getFileName()))) {
      return true;
    }
    try (FileChannel probe = FileChannel.open(file)) {
      return probe.tryLock(LOCKED_BYTE, 1, true) == null;
    } catch (OverlappingFileLockException e) {
      return false; // Another thread of this process is probing it too.
    } catch (IOException e) {
      return !Files.exists(file);
    }
  }

  @Override
  public void move(String from, String to) throws IOException {
    try {
      Files.move(root.resolve(from), withFolder(to));
    } catch (IOException e) {
      throw explained(e);
    }
  }

  @Override
  public void delete(String name) throws IOException {
    try {
      Files.deleteIfExists(root.resolve(name));
    } catch (IOException e) {
      throw explained(e);
    }
  }

  @Override
  public String locate(String name) {
    return root.resolve(name).toString();
  }

  @Override
  public String uniqueName() {
    return SafeFiles.uniqueName();
  }

  private static final class LockedFile implements GrowingFile {
    private final FileChannel channel;
    private final String name;
    private final Writer writer;

    LockedFile(FileChannel channel, Path file) {
      this.channel = channel;
      name = String.valueOf(file.getFileName());
      writer = new BufferedWriter(Channels.newWriter(channel, UTF_8));
      GROWING.add(name);
    }

    @Override
    public void append(Content more) throws IOException {
      try {
        more.writeTo(writer);
        writer.flush();
      } catch (IOException e) {
        throw explained(e);
      }
    }

    @Override
    public void sync() throws IOException {
      channel.force(false);
    }

    @Override
    public void close() throws IOException {
      GROWING.remove(name);
      channel.close();
    }
  }
}
