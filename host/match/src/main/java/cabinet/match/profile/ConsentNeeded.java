package cabinet.match.profile;

import cabinet.api.BadInput;
import org.jspecify.annotations.Nullable;

/** The cause of a refused read or write that would go ahead if the person agreed to it. */
public final class ConsentNeeded extends Exception {
  private static final long serialVersionUID = 1;

  /**
   * What to ask.
   *
   * @param declined what to tell the person after a no
   * @param grant lets the same read or write go ahead next time
   * @param deny stops it from being asked again. Only a question that has this is asked even if the
   *     activity gets over the refusal
   */
  public record Question(
      String heading,
      String text,
      String no,
      String yes,
      String declined,
      Runnable grant,
      @Nullable Runnable deny) {
    public void answer(boolean agreed) {
      if (agreed) {
        grant.run();
      } else if (deny != null) {
        deny.run();
      }
    }
  }

  private final transient Question question;

  private ConsentNeeded(Question question) {
    super(question.text());
    this.question = question;
  }

  /** Returns a refusal with a message for where there is nobody to ask. */
  public static BadInput refusal(String message, Question question) {
    BadInput refusal = new BadInput(message);
    refusal.initCause(new ConsentNeeded(question));
    return refusal;
  }

  /** Returns the refusal to replace a file. Its message ends with a remedy, which may be empty. */
  public static BadInput toReplace(String name, String remedy, Runnable grant) {
    return refusal(
        name + " already exists, so nothing was written." + remedy,
        new Question(
            "Overwrite?",
            name + " already exists.",
            "No, keep it",
            "Yes, replace it",
            "Nothing was written.",
            grant,
            null));
  }

  public Question question() {
    return question;
  }
}
