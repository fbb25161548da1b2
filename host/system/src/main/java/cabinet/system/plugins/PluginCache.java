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
 * <p>Failures are not kept, since their cause may lie outside the jar. The exception is a hang,
 * which would slow every start: it is kept once two processes have seen it, so that one stall of
 * the machine does not mark a good plugin as hanging.
 */
final class PluginCache {
  private static final long CONFIRMED = 0;
  private static final int LARGEST = 16 << 20;

  /** A description, and for a hang the only process that has seen it. */
  private record Entry(String stamp, PluginContents description, long seenOnlyBy) {
    boolean holdsFor(Plugin plugin) {
      return stamp.equals(plugin.stamp())
          && (seenOnlyBy == CONFIRMED || seenOnlyBy == thisProcess());
    }
  }

  private final Path file;
  private final String header;

  PluginCache(Path cache, Path folder) {
    file = cache.resolve("plugins-" + Integer.toHexString(folder.toString().hashCode()) + ".bin");
    header =
        System.getProperty("java.home")
            + System.getProperty("java.version")
            + PluginFile.stampOf(Installation.jar())
            + folder;
  }

  /** Returns the plugins' descriptions, in their order, with a probe for each that is not known. */
  List<PluginContents> describe(List<Plugin> plugins) {
    Map<String, Entry> before = read();
    List<Plugin> unknown = new ArrayList<>();
    List<PluginContents> descriptions = new ArrayList<>();
    for (Plugin plugin : plugins) {
      Entry known = before.get(nameOf(plugin));
      if (known != null && known.holdsFor(plugin)) {
        descriptions.add(known.description());
      } else {
        unknown.add(plugin);
      }
    }
    return unknown.isEmpty() ? descriptions : update(before, plugins, unknown);
  }

  private List<PluginContents> update(
      Map<String, Entry> before, List<Plugin> plugins, List<Plugin> unknown) {
    Map<Plugin, PluginContents> tried = new HashMap<>();
    Iterator<PluginContents> results = PluginProbe.ofAll(unknown).iterator();
    for (Plugin plugin : unknown) {
      tried.put(plugin, results.next());
    }
    Map<String, Entry> after = new LinkedHashMap<>();
    List<PluginContents> descriptions = new ArrayList<>();
    boolean changed = false;
    for (Plugin plugin : plugins) {
      Entry old = before.get(nameOf(plugin));
      PluginContents fresh = tried.get(plugin);
      Entry known = fresh == null ? Objects.requireNonNull(old) : learn(plugin, fresh, old);
      descriptions.add(known.description());
      if (known.description().problems().isEmpty() || known.description().hangs()) {
        after.put(nameOf(plugin), known);
        changed |= fresh != null;
      }
    }
    if (changed) {
      write(after);
    }
    return descriptions;
  }

  private static Entry learn(Plugin plugin, PluginContents fresh, @Nullable Entry old) {
    boolean seenBefore = old != null && old.stamp().equals(plugin.stamp());
    return new Entry(
        plugin.stamp(), fresh, fresh.hangs() && !seenBefore ? thisProcess() : CONFIRMED);
  }

  private static long thisProcess() {
    return ProcessHandle.current().pid();
  }

  private static String nameOf(Plugin plugin) {
    return plugin.file().getFileName().toString();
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
        all.put(in.readUTF(), readEntry(in));
      }
      return all;
    } catch (IOException e) {
      return Map.of();
    }
  }

  private static Entry readEntry(DataInputStream in) throws IOException {
    String stamp = in.readUTF();
    long seenOnlyBy = in.readLong();
    List<ProviderInfo> providers = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      providers.add(
          new ProviderInfo(
              in.readBoolean(),
              in.readInt(),
              in.readUTF(),
              in.readUTF(),
              in.readUTF(),
              in.readUTF()));
    }
    return new Entry(
        stamp,
        providers.isEmpty() ? PluginContents.hanging() : PluginContents.of(providers),
        seenOnlyBy);
  }

  private void write(Map<String, Entry> all) {
    Path draft = file.resolveSibling(file.getFileName() + "." + System.nanoTime());
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      DataOutputStream out = new DataOutputStream(bytes);
      out.writeUTF(header);
      out.writeInt(all.size());
      for (Map.Entry<String, Entry> entry : all.entrySet()) {
        out.writeUTF(entry.getKey());
        writeEntry(out, entry.getValue());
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

  private static void writeEntry(DataOutputStream out, Entry known) throws IOException {
    out.writeUTF(known.stamp());
    out.writeLong(known.seenOnlyBy());
    out.writeInt(known.description().providers().size());
    for (ProviderInfo provided : known.description().providers()) {
      out.writeBoolean(provided.isActivity());
      out.writeInt(provided.position());
      out.writeUTF(provided.id());
      out.writeUTF(provided.title());
      out.writeUTF(provided.summary());
      out.writeUTF(provided.version());
    }
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
