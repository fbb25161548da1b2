package cabinet.api.abilities;

import cabinet.api.Dice;

/** What a piece of {@link Advice} may spend, and its line back to the host. */
public interface Budget {
  /** Returns whether the time is up or the advice was cancelled. A solver asks this often. */
  boolean isSpent();

  /**
   * Returns whether nobody wants the answer any more. An opponent asks only this, and budgets by
   * positions searched, so that it plays alike on every machine.
   */
  boolean isCancelled();

  /** Returns a source of chance that follows from the run's seed and its moves so far. */
  Dice random();

  /** Shows a few words on how far it has come. */
  void progress(String words);
}
