package cabinet.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.match.profile.Storage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;

/** A storage whose files are strings in a map. */
public final class MemoryStorage implements Storage {
  public final TreeMap<String, String> files = new TreeMap<>();
  private final Set<String> growing = new HashSet<>();
  private int names = 1000;

  @Override
  public List<String> list(String folder) {
    return files.keySet().stream()
        .filter(name -> name.startsWith(folder + "/"))
        .map(name -> name.substring(folder.length() + 1).split("/", -1)[0])
        .distinct()
        .toList();
  }

  @Override
  public boolean exists(String name) {
    return files.containsKey(name);
  }

  @Override
  public InputStream open(String name) throws IOException {
    if (!exists(name)) {
      throw new IOException("no such file");
    }
    return new ByteArrayInputStream(files.get(name).getBytes(UTF_8));
  }

  @Override
  public void write(String name, Content content) throws IOException {
    StringBuilder text = new StringBuilder();
    content.writeTo(text);
    files.put(name, text.toString());
  }

  @Override
  public GrowingFile create(String name, Content first) throws IOException {
    write(name, first);
    growing.add(name);
    return new GrowingFile() {
      @Override
      public void append(Content more) throws IOException {
        write(name, out -> more.writeTo(out.append(files.get(name))));
      }

      @Override
      public void sync() {}

      @Override
      public void close() {
        growing.remove(name);
      }
    };
  }

  @Override
  public boolean isInUse(String name) {
    return growing.contains(name);
  }

  @Override
  public void move(String from, String to) {
    files.put(to, files.remove(from));
  }

  @Override
  public void delete(String name) {
    files.remove(name);
  }

  @Override
  public String locate(String name) {
    return name;
  }

  @Override
  public String uniqueName() {
    return "" + names++;
  }
}
