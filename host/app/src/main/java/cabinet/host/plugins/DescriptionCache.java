package cabinet.host.plugins;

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
 * which would slow every start: it is believed once two processes have seen it, so that one stall
 * of the machine condemns nothing.
 */
final class DescriptionCache {
  private static final long CONFIRMED = 0;
  private static final int LARGEST = 16 << 20;

  /** A description, and for a hang the only process that has seen it. */
  private record Known(String stamp, Description description, long witness) {
    boolean holdsFor(Plugin plugin) {
      return stamp.equals(plugin.stamp()) && (witness == CONFIRMED || witness == thisProcess());
    }
  }

  private final Path file;
  private final String header;

  DescriptionCache(Path cache, Path folder) {
    file = cache.resolve("plugins-" + Integer.toHexString(folder.toString().hashCode()) + ".bin");
    header =
        System.getProperty("java.home")
            + System.getProperty("java.version")
            + PluginFile.stampOf(Catalogue.hostJar())
            + folder;
  }

  /** Returns the plugins' descriptions, in their order, with a trial for each that is not known. */
  List<Description> describe(List<Plugin> plugins) {
    Map<String, Known> before = read();
    List<Plugin> unknown = new ArrayList<>();
    List<Description> descriptions = new ArrayList<>();
    for (Plugin plugin : plugins) {
      Known known = before.get(nameOf(plugin));
      if (known != null && known.holdsFor(plugin)) {
        descriptions.add(known.description());
      } else {
        unknown.add(plugin);
      }
    }
    return unknown.isEmpty() ? descriptions : update(before, plugins, unknown);
  }

  private List<Description> update(
      Map<String, Known> before, List<Plugin> plugins, List<Plugin> unknown) {
    Map<Plugin, Description> tried = new HashMap<>();
    Iterator<Description> results = Trial.ofAll(unknown).iterator();
    for (Plugin plugin : unknown) {
      tried.put(plugin, results.next());
    }
    Map<String, Known> after = new LinkedHashMap<>();
    List<Description> descriptions = new ArrayList<>();
    boolean changed = false;
    for (Plugin plugin : plugins) {
      Known old = before.get(nameOf(plugin));
      Description fresh = tried.get(plugin);
      Known known = fresh == null ? Objects.requireNonNull(old) : learn(plugin, fresh, old);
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

  private static Known learn(Plugin plugin, Description fresh, @Nullable Known old) {
    boolean seenBefore = old != null && old.stamp().equals(plugin.stamp());
    return new Known(
        plugin.stamp(), fresh, fresh.hangs() && !seenBefore ? thisProcess() : CONFIRMED);
  }

  private static long thisProcess() {
    return ProcessHandle.current().pid();
  }

  private static String nameOf(Plugin plugin) {
    return plugin.file().getFileName().toString();
  }

  private Map<String, Known> read() {
    try (InputStream stream = new FileInputStream(file.toFile())) {
      byte[] bytes = stream.readNBytes(LARGEST);
      int length = bytes.length - Integer.BYTES;
      if (length < 0 || ByteBuffer.wrap(bytes).getInt(length) != checksum(bytes, length)) {
        return Map.of();
      }
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
      Map<String, Known> all = new HashMap<>();
      for (int left = in.readUTF().equals(header) ? in.readInt() : 0; left > 0; left--) {
        all.put(in.readUTF(), readKnown(in));
      }
      return all;
    } catch (IOException e) {
      return Map.of();
    }
  }

  private static Known readKnown(DataInputStream in) throws IOException {
    String stamp = in.readUTF();
    long witness = in.readLong();
    List<Offer> offers = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      offers.add(
          new Offer(
              in.readBoolean(),
              in.readInt(),
              in.readUTF(),
              in.readUTF(),
              in.readUTF(),
              in.readUTF()));
    }
    return new Known(
        stamp, offers.isEmpty() ? Description.hanging() : Description.of(offers), witness);
  }

  private void write(Map<String, Known> all) {
    Path draft = file.resolveSibling(file.getFileName() + "." + System.nanoTime());
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      DataOutputStream out = new DataOutputStream(bytes);
      out.writeUTF(header);
      out.writeInt(all.size());
      for (Map.Entry<String, Known> entry : all.entrySet()) {
        out.writeUTF(entry.getKey());
        writeKnown(out, entry.getValue());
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

  private static void writeKnown(DataOutputStream out, Known known) throws IOException {
    out.writeUTF(known.stamp());
    out.writeLong(known.witness());
    out.writeInt(known.description().offers().size());
    for (Offer offer : known.description().offers()) {
      out.writeBoolean(offer.isActivity());
      out.writeInt(offer.position());
      out.writeUTF(offer.id());
      out.writeUTF(offer.title());
      out.writeUTF(offer.summary());
      out.writeUTF(offer.version());
    }
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
