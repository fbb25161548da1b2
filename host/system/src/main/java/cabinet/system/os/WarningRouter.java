package cabinet.system.os;

import cabinet.match.profile.Warnings;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives each warning once: on stderr or, while a display is open, there first and on stderr later.
 */
public final class WarningRouter implements Warnings {
  private final Streams streams;
  private final Set<String> given = new LinkedHashSet<>();
  private final List<String> heldBack = new ArrayList<>();
  private @Nullable Warnings display;

  public WarningRouter(Streams streams) {
    this.streams = streams;
  }

  @Override
  public synchronized void warn(String message) {
    if (!given.add(message)) {
      return;
    } else if (display == null) {
      streams.printError(message);
    } else {
      heldBack.add(message);
      display.warn(message);
    }
  }

  /** Sends warnings to a display, starting with those so far, which it has covered up. */
  public synchronized void showOn(Warnings opened) {
    display = opened;
    for (String message : given) {
      opened.warn(message);
    }
  }

  /** Goes back to stderr, and prints what the display was shown meanwhile. */
  public synchronized void displayClosed() {
    display = null;
    for (String message : heldBack) {
      streams.printError(message);
    }
    heldBack.clear();
  }
}
