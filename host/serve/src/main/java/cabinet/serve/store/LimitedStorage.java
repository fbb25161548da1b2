package cabinet.serve.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.match.profile.Storage;
import cabinet.system.files.DiskStorage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** A folder of the server's, with a {@link Quota}. What it tells people never has a real path. */
final class LimitedStorage implements Storage {
  private final Path folder;
  private final Storage disk;
  private final Quota quota;

  LimitedStorage(Path folder, Quota quota) {
    this.folder = folder;
    this.quota = quota;
    disk = new DiskStorage(folder);
  }

  @Override
  public void write(String name, Content content) throws IOException {
    disk.write(name, counted(content, Quota.fileOf(0) - Quota.sizeOf(folder.resolve(name))));
  }

  @Override
  public GrowingFile create(String name, Content first) throws IOException {
    GrowingFile file = disk.create(name, counted(first, Quota.fileOf(0)));
    return new GrowingFile() {
      @Override
      public void append(Content more) throws IOException {
        file.append(counted(more, 0));
      }

      @Override
      public void sync() throws IOException {
        file.sync();
      }

      @Override
      public void close() throws IOException {
        file.close();
      }
    };
  }

  /** Returns content once it has been counted whole, so that none of it is written if too long. */
  private Content counted(Content content, long besides) throws IOException {
    StringBuilder builder = new StringBuilder();
    content.writeTo(builder);
    String text = builder.toString();
    quota.add(text.getBytes(UTF_8).length + besides);
    return out -> out.append(text);
  }

  @Override
  public void delete(String name) throws IOException {
    long size = Quota.sizeOf(folder.resolve(name));
    disk.delete(name);
    quota.add(-size);
  }

  @Override
  public List<String> list(String name) throws IOException {
    return disk.list(name);
  }

  @Override
  public boolean exists(String name) {
    return disk.exists(name);
  }

  @Override
  public InputStream open(String name) throws IOException {
    return disk.open(name);
  }

  @Override
  public boolean isInUse(String name) {
    return disk.isInUse(name);
  }

  @Override
  public void move(String from, String to) throws IOException {
    disk.move(from, to);
  }

  @Override
  public String locate(String name) {
    return name.isEmpty() ? "the server" : name;
  }

  @Override
  public String uniqueName() {
    return disk.uniqueName();
  }
}
