package cabinet.system.plugins;

import cabinet.system.files.Installation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The descriptions of one folder's plugins, kept between runs. A file that is missing, damaged or
 * from another Java or Cabinet reads as empty.
 *
 * <p>A failure is kept only if it happened in confinement, since otherwise its cause may lie
 * outside the jar. A hang would slow every start, so it is always kept, but only once two processes
 * have seen it: one stall of the machine must not mark a good plugin as hanging.
 */
final class PluginCache {
  private static final long CONFIRMED = 0;
  private static final int LARGEST = 16 << 20;

  /** A description, and for a hang the only process that has seen it. */
  private record Entry(
      String stamp, List<String> libraries, PluginContents contents, long seenOnlyBy) {}

  private final Path file;
  private final String header;
  private final Examiner examiner;

  /** Takes the folder that is described, or the one plugin. */
  PluginCache(Path cache, Path subject, Examiner examiner) {
    this.examiner = examiner;
    String key = (examiner.children() == null ? "here " : "child ") + subject;
    file = cache.resolve("plugins-" + Integer.toHexString(key.hashCode()) + ".bin");
    header =
        System.getProperty("java.home")
            + System.getProperty("java.version")
            + PluginFile.stampOf(Installation.jar())
            + key;
  }

  /** Returns the plugins' descriptions, in their order, with a probe for each that is not known. */
  List<PluginContents> describe(List<Plugin> plugins) {
    Map<String, Entry> before = read();
    List<Plugin> unknown = new ArrayList<>();
    List<PluginContents> descriptions = new ArrayList<>();
    for (Plugin plugin : plugins) {
      Entry entry = before.get(nameOf(plugin));
      if (entry != null && holds(entry, plugin)) {
        descriptions.add(entry.contents());
      } else {
        unknown.add(plugin);
      }
    }
    return unknown.isEmpty() ? descriptions : update(before, plugins, unknown);
  }

  private boolean holds(Entry entry, Plugin plugin) {
    List<Path> libraries = new ArrayList<>();
    for (String library : entry.libraries()) {
      libraries.add(Path.of(library));
    }
    plugin.libraries(libraries);
    return entry.stamp().equals(plugin.stamp())
        && (entry.seenOnlyBy() == CONFIRMED || entry.seenOnlyBy() == thisProcess())
        && !(examiner.scans()
            && entry.contents().digest().isEmpty()
            && !entry.contents().providers().isEmpty());
  }

  private List<PluginContents> update(
      Map<String, Entry> before, List<Plugin> plugins, List<Plugin> unknown) {
    Map<Plugin, PluginContents> tried = new HashMap<>();
    Iterator<PluginContents> results = examiner.describe(unknown).iterator();
    for (Plugin plugin : unknown) {
      tried.put(plugin, results.next());
    }
    Map<String, Entry> after = new LinkedHashMap<>();
    List<PluginContents> descriptions = new ArrayList<>();
    boolean changed = false;
    for (Plugin plugin : plugins) {
      Entry old = before.get(nameOf(plugin));
      PluginContents fresh = tried.get(plugin);
      Entry entry = fresh == null ? Objects.requireNonNull(old) : entryFor(plugin, fresh, old);
      descriptions.add(entry.contents());
      if (fresh == null
          || fresh.problems().isEmpty()
          || fresh.hangs()
          || examiner.failuresRepeat()) {
        after.put(nameOf(plugin), entry);
        changed |= fresh != null;
      }
    }
    if (changed) {
      write(after);
    }
    return descriptions;
  }

  private static Entry entryFor(Plugin plugin, PluginContents fresh, @Nullable Entry old) {
    boolean seenBefore = old != null && old.stamp().equals(plugin.stamp());
    List<String> libraries = new ArrayList<>();
    for (Path library : plugin.libraries()) {
      libraries.add(library.toString());
    }
    long seenOnlyBy = fresh.hangs() && !seenBefore ? thisProcess() : CONFIRMED;
    return new Entry(plugin.stamp(), libraries, fresh, seenOnlyBy);
  }

  private static long thisProcess() {
    return ProcessHandle.current().pid();
  }

  private static String nameOf(Plugin plugin) {
    return String.valueOf(plugin.file().getFileName());
  }

  private Map<String, Entry> read() {
    try (InputStream stream = new FileInputStream(file.toFile())) {
      byte[] bytes = stream.readNBytes(LARGEST);
      int length = bytes.length - Integer.BYTES;
      if (length < 0 || ByteBuffer.wrap(bytes).getInt(length) != checksum(bytes, length)) {
        return Map.of();
      }
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
      Map<String, Entry> all = new HashMap<>();
      for (int left = in.readUTF().equals(header) ? in.readInt() : 0; left > 0; left--) {
        all.put(
            in.readUTF(),
            new Entry(
                in.readUTF(),
                PluginContents.readTexts(in),
                PluginContents.read(in),
                in.readLong()));
      }
      return all;
    } catch (IOException e) {
      return Map.of();
    }
  }

  private void write(Map<String, Entry> all) {
    Path draft = file.resolveSibling(file.getFileName() + "." + System.nanoTime());
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      DataOutputStream out = new DataOutputStream(bytes);
      out.writeUTF(header);
      out.writeInt(all.size());
      for (Map.Entry<String, Entry> each : all.entrySet()) {
        out.writeUTF(each.getKey());
        out.writeUTF(each.getValue().stamp());
        PluginContents.writeTexts(each.getValue().libraries(), out);
        each.getValue().contents().write(out);
        out.writeLong(each.getValue().seenOnlyBy());
      }
      out.writeInt(checksum(bytes.toByteArray(), bytes.size()));
      Files.createDirectories(file.toAbsolutePath().getParent());
      Files.write(draft, bytes.toByteArray());
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      // With no cache the next start is slower, and otherwise the same.
      draft.toFile().delete();
    }
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
