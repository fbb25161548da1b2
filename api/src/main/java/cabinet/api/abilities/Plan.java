package cabinet.api.abilities;

import java.util.List;

/** What a piece of {@link Advice} found: actions to take, or the reason that there are none. */
public final class Plan {
  private final List<String> actions;
  private final String reason;

  private Plan(List<String> actions, String reason) {
    this.actions = actions;
    this.reason = reason;
  }

  /**
   * Returns actions, as script lines. A hint plays the first, and later hints go on from there
   * without thinking, until the player does something else.
   */
  public static Plan of(List<String> actions) {
    return new Plan(List.copyOf(actions), "There is no hint here.");
  }

  /** Returns no actions, with a sentence that says why. */
  public static Plan none(String reason) {
    return new Plan(List.of(), reason);
  }

  /** Returns the actions, in order. */
  public List<String> actions() {
    return actions;
  }

  /** Returns what to tell the player if there are no actions. */
  public String reason() {
    return reason;
  }
}
