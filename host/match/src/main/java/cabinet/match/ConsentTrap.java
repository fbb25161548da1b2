package cabinet.match;

import cabinet.api.BadInput;
import cabinet.engine.run.Disk;
import cabinet.match.profile.ConsentNeeded;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Notices when a read or a write is refused for want of consent. The refusal reaches the match only
 * as text, since it passes through the activity and perhaps through another process.
 */
final class ConsentTrap implements Disk {
  private final Disk disk;
  private ConsentNeeded.@Nullable Question question;

  ConsentTrap(Disk disk) {
    this.disk = disk;
  }

  boolean hasQuestion() {
    return question != null;
  }

  /**
   * Returns whether there is a question that is asked whatever the activity made of the refusal.
   */
  boolean mustAsk() {
    return question != null && question.deny() != null;
  }

  ConsentNeeded.@Nullable Question takeQuestion() {
    ConsentNeeded.Question taken = question;
    question = null;
    return taken;
  }

  @Override
  public byte[] read(String name) {
    try {
      return disk.read(name);
    } catch (BadInput e) {
      throw noted(e);
    }
  }

  @Override
  public void write(Map<String, byte[]> files) {
    try {
      disk.write(files);
    } catch (BadInput e) {
      throw noted(e);
    }
  }

  private BadInput noted(BadInput refusal) {
    question = refusal.getCause() instanceof ConsentNeeded needed ? needed.question() : null;
    return refusal;
  }
}
