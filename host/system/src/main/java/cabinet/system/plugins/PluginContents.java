package cabinet.system.plugins;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.util.ArrayList;
import java.util.List;

/**
 * What a probe found in a plugin. One provider may fail while the others work.
 *
 * @param hangs whether the probe was abandoned
 * @param digest the SHA-256 of its jars, which is empty until they have been scanned
 */
record PluginContents(
    List<ProviderInfo> providers, List<String> problems, boolean hangs, String digest) {
  private static final int MOST_ITEMS = 10_000;
  private static final int LONGEST_TEXT = 10_000;

  static PluginContents broken(String reason) {
    return new PluginContents(List.of(), List.of(reason), false, "");
  }

  static PluginContents hanging() {
    String reason =
        "hangs: it was still loading or describing itself after "
            + PluginProbe.LIMIT_SECONDS
            + " seconds";
    return new PluginContents(List.of(), List.of(reason), true, "");
  }

  /** Writes it for the cache, or for the host of a child. */
  void write(DataOutputStream out) throws IOException {
    out.writeInt(providers.size());
    for (ProviderInfo each : providers) {
      out.writeUTF(each.service().name());
      out.writeInt(each.position());
      for (String text : List.of(each.id(), each.title(), each.summary(), each.version())) {
        out.writeUTF(text.substring(0, Math.min(text.length(), LONGEST_TEXT)));
      }
      writeTexts(each.reaches(), out);
    }
    writeTexts(problems, out);
    out.writeBoolean(hangs);
    out.writeUTF(digest);
  }

  static PluginContents read(DataInputStream in) throws IOException {
    List<ProviderInfo> providers = new ArrayList<>();
    for (int left = count(in); left > 0; left--) {
      providers.add(
          new ProviderInfo(
              service(in.readUTF()),
              count(in),
              in.readUTF(),
              in.readUTF(),
              in.readUTF(),
              in.readUTF(),
              readTexts(in)));
    }
    return new PluginContents(providers, readTexts(in), in.readBoolean(), in.readUTF());
  }

  private static Service service(String name) throws IOException {
    try {
      return Service.valueOf(name);
    } catch (IllegalArgumentException e) {
      throw new StreamCorruptedException("an unknown kind of provider");
    }
  }

  static void writeTexts(List<String> texts, DataOutputStream out) throws IOException {
    out.writeInt(texts.size());
    for (String text : texts) {
      out.writeUTF(text);
    }
  }

  static List<String> readTexts(DataInputStream in) throws IOException {
    List<String> texts = new ArrayList<>();
    for (int left = count(in); left > 0; left--) {
      texts.add(in.readUTF());
    }
    return texts;
  }

  private static int count(DataInputStream in) throws IOException {
    int count = in.readInt();
    if (count < 0 || count > MOST_ITEMS) {
      throw new StreamCorruptedException("a list of " + count + " items");
    }
    return count;
  }
}
