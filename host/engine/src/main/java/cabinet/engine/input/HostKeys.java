package cabinet.engine.input;

import cabinet.api.Info;
import cabinet.api.render.Hint;
import cabinet.engine.run.Status;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says which keys give a host command at one moment of one activity. Whatever names such a key to a
 * player asks here, so that none is named that the activity has taken or that would do nothing.
 */
public final class HostKeys {
  private final KeyMap keys;
  private final @Nullable Status status;
  private final boolean asking;

  /**
   * Describes the moment.
   *
   * @param status how the run stands, or null if there is none to ask
   * @param asking whether a prompt is taking the keys
   */
  public HostKeys(KeyMap keys, @Nullable Status status, boolean asking) {
    this.keys = keys;
    this.status = status;
    this.asking = asking;
  }

  /**
   * Returns whether an activity is known to have undo. Only a move can prove it, but editors have
   * it, and so do games with hints unless they are on the clock.
   */
  public static boolean isKnownToUndo(Info info, Status status) {
    return status.canUndo() || status.canRedo() || status.isAdvised() || info.isEditor();
  }

  /** Returns the keys that give a command, the best known first. */
  public List<String> of(HostCommand command) {
    List<String> free = new ArrayList<>();
    if (status == null || command.appliesTo(status)) {
      for (String key : command.keys()) {
        if (reachesHost(key)) {
          free.add(key);
        }
      }
    }
    return free;
  }

  /** Returns the name of the best key for a command, which is empty if it has none. */
  public String name(HostCommand command) {
    List<String> free = of(command);
    return KeyLegend.names(free.subList(0, Math.min(1, free.size())));
  }

  /**
   * Returns each command that has keys, with all of them.
   *
   * @param withUndo whether to include undo and redo
   */
  public List<Hint> legend(boolean withUndo) {
    List<Hint> hints = new ArrayList<>();
    for (HostCommand command : HostCommand.values()) {
      List<String> free = of(command);
      if (!free.isEmpty() && (withUndo || !command.needsUndoPoints())) {
        hints.add(new Hint(KeyLegend.names(free), command.label(), command.token()));
      }
    }
    return hints;
  }

  private boolean reachesHost(String key) {
    if (key.equals("ctrl-c") || (status != null && status.isOver())) {
      return true;
    }
    return asking ? key.equals("esc") : !keys.takes(key);
  }
}
