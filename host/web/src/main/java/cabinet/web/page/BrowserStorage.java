package cabinet.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Dice;
import cabinet.engine.run.Clock;
import cabinet.match.profile.Storage;
import cabinet.match.profile.Warnings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A profile's files in the browser's local storage, one to a key. What the browser will not keep
 * stays in memory until the page is closed.
 */
final class BrowserStorage implements Storage {
  /** The version of the keys' form. Each file has its own version too. */
  private static final String VERSION = "cabinet-1:";

  private final String prefix;
  private final Clock clock;
  private final Warnings warnings;
  private final Dice names = new Dice((long) (Math.random() * 0x1p53));
  private final Map<String, String> unkept = new HashMap<>();
  private final Set<String> growing = new HashSet<>();
  private long lastNamedAt;
  private boolean warned;

  /** Takes the page's path, since the pages of one site share a storage but not their games. */
  BrowserStorage(String path, Clock clock, Warnings warnings) {
    String page =
        path.endsWith("/index.html") ? path.substring(0, path.lastIndexOf('/') + 1) : path;
    prefix = VERSION + page + ":";
    this.clock = clock;
    this.warnings = warnings;
  }

  /** Where storage is refused, even asking for it throws. */
  private static org.teavm.jso.browser.@Nullable Storage local() {
    try {
      return org.teavm.jso.browser.Storage.getLocalStorage();
    } catch (RuntimeException e) {
      return null;
    }
  }

  private @Nullable String text(String name) {
    var local = local();
    return unkept.containsKey(name) || local == null
        ? unkept.get(name)
        : local.getItem(prefix + name);
  }

  private void put(String name, String text) {
    unkept.put(name, text);
    try {
      Objects.requireNonNull(local()).setItem(prefix + name, text);
      unkept.remove(name);
    } catch (RuntimeException e) {
      if (!warned) {
        warned = true;
        warnings.warn("the browser's storage is full or turned off, so play is not saved");
      }
    }
  }

  @Override
  public List<String> list(String folder) {
    Set<String> all = new HashSet<>(unkept.keySet());
    var local = local();
    for (int i = 0; local != null && i < local.getLength(); i++) {
      String key = local.key(i);
      if (key.startsWith(prefix)) {
        all.add(key.substring(prefix.length()));
      }
    }
    SortedSet<String> inside = new TreeSet<>();
    for (String name : all) {
      if (name.startsWith(folder + "/")) {
        int end = name.indexOf('/', folder.length() + 1);
        inside.add(name.substring(folder.length() + 1, end < 0 ? name.length() : end));
      }
    }
    return new ArrayList<>(inside);
  }

  @Override
  public boolean exists(String name) {
    return text(name) != null;
  }

  @Override
  public InputStream open(String name) throws IOException {
    return new ByteArrayInputStream(existing(name).getBytes(UTF_8));
  }

  private String existing(String name) throws IOException {
    String text = text(name);
    if (text == null) {
      throw new IOException("no such file");
    }
    return text;
  }

  @Override
  public void write(String name, Content content) throws IOException {
    StringBuilder text = new StringBuilder();
    content.writeTo(text);
    put(name, text.toString());
  }

  /** The file is written whole each time, so it comes back if another tab has taken it over. */
  @Override
  public GrowingFile create(String name, Content first) throws IOException {
    StringBuilder text = new StringBuilder();
    GrowingFile file =
        new GrowingFile() {
          @Override
          public void append(Content more) throws IOException {
            more.writeTo(text);
            put(name, text.toString());
          }

          @Override
          public void sync() {}

          @Override
          public void close() {
            growing.remove(name);
          }
        };
    file.append(first);
    growing.add(name);
    return file;
  }

  @Override
  public boolean isInUse(String name) {
    return growing.contains(name);
  }

  @Override
  public void move(String from, String to) throws IOException {
    String text = existing(from);
    delete(from);
    put(to, text);
  }

  @Override
  public void delete(String name) {
    unkept.remove(name);
    var local = local();
    if (local != null) {
      local.removeItem(prefix + name);
    }
  }

  @Override
  public String locate(String name) {
    return name.isEmpty() ? "the browser's storage" : name;
  }

  @Override
  public String uniqueName() {
    lastNamedAt = Math.max(lastNamedAt + 1, clock.epochMillis());
    return lastNamedAt + "-" + names.nextInt(1_000_000);
  }
}
