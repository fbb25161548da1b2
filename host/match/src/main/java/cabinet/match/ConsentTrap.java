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
  private @Nullable Runnable retry;

  ConsentTrap(Disk disk) {
    this.disk = disk;
  }

  /** Forgets the question of the move before. */
  void beforeMove() {
    question = null;
    retry = null;
  }

  /** Keeps a refused move for a yes, and returns false if it was refused for some other reason. */
  boolean retryOnConsent(Runnable move) {
    retry = question == null ? null : move;
    return retry != null;
  }

  /** Makes the move again that was waiting for consent, if one was. */
  void consented() {
    if (retry != null) {
      retry.run();
    }
  }

  /**
   * Returns whether there is a question that is asked whatever the activity made of the refusal.
   */
  boolean mustAsk() {
    return question != null && question.deny() != null;
  }

  ConsentNeeded.@Nullable Question takeQuestionToAsk() {
    if (retry == null && !mustAsk()) {
      return null;
    }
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
