package cabinet.engine.run;

import cabinet.api.Dice;
import cabinet.api.abilities.Advice;
import cabinet.api.abilities.Budget;
import cabinet.api.abilities.Plan;

/** One piece of advice and its budget. It may be thought on any thread, and cancelled from any. */
public final class Thought implements Budget {
  /** The usual budget, in milliseconds. */
  public static final long USUAL_MILLIS = 10_000;

  private final Advice advice;
  private final Dice dice;
  private final long millis;
  private final long began = System.nanoTime();
  private volatile boolean cancelled;
  private volatile String progress = "";

  Thought(Advice advice, Dice dice, long millis) {
    this.advice = advice;
    this.dice = dice;
    this.millis = millis;
  }

  public Plan think() {
    return advice.think(this);
  }

  public void cancel() {
    cancelled = true;
  }

  @Override
  public boolean isSpent() {
    return cancelled || (System.nanoTime() - began) / 1_000_000 >= millis;
  }

  @Override
  public boolean isCancelled() {
    return cancelled;
  }

  @Override
  public Dice random() {
    return dice;
  }

  @Override
  public void progress(String words) {
    progress = words;
  }

  public String progress() {
    return progress;
  }
}
