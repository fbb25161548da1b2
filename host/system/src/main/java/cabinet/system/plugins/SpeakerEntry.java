package cabinet.system.plugins;

import cabinet.api.BadInput;
import cabinet.api.media.Speaker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A speaker in the catalogue. Only {@link #open} runs any of its code. */
public final class SpeakerEntry {
  private final Plugin plugin;
  private final ProviderInfo provided;
  private final boolean isAccepted;

  SpeakerEntry(Plugin plugin, ProviderInfo provided, boolean isAccepted) {
    this.plugin = plugin;
    this.provided = provided;
    this.isAccepted = isAccepted;
  }

  public String id() {
    return provided.id();
  }

  /** Returns the full path of its jar or folder. */
  public Path file() {
    return plugin.file();
  }

  /** Returns whether it came with the product or is trusted. No other is ever opened. */
  public boolean isAccepted() {
    return isAccepted;
  }

  /**
   * Opens its device.
   *
   * @throws IOException with the reason, if that fails in any way
   */
  public Speaker.Output open() throws IOException {
    if (!isAccepted) {
      throw new IOException("it would have your rights, so it needs 'cabinet trust " + id() + "'");
    }
    try {
      return ((Speaker) plugin.create(Service.SPEAKER, provided.position(), id())).open();
    } catch (RuntimeException | LinkageError e) {
      throw new IOException(e instanceof BadInput ? e.getMessage() : e.toString(), e);
    }
  }

  /**
   * Opens the first speaker that can, trying those that the person added before the product's own.
   *
   * @throws IOException with each one's reason, if none can
   */
  public static Speaker.Output openFirst(List<SpeakerEntry> speakers) throws IOException {
    List<String> reasons = new ArrayList<>();
    for (boolean own : new boolean[] {false, true}) {
      for (SpeakerEntry entry : speakers) {
        try {
          if (entry.plugin.isOwn() == own) {
            return entry.open();
          }
        } catch (IOException e) {
          reasons.add(entry.id() + ": " + e.getMessage());
        }
      }
    }
    throw new IOException(
        reasons.isEmpty() ? "no speaker is installed" : String.join("; ", reasons));
  }
}
