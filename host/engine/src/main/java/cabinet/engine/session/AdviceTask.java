package cabinet.engine.session;

import cabinet.api.Dice;
import cabinet.api.abilities.Advice;
import cabinet.api.abilities.Budget;
import cabinet.api.abilities.Plan;
import cabinet.engine.run.Thought;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One piece of advice and its budget. It may run on any thread, and be cancelled from any. */
final class AdviceTask implements Budget, Runnable {
  private final Advice advice;
  private final Dice dice;
  private final long millis;
  private final @Nullable Consumer<String> listener;
  private final long began = System.nanoTime();
  private volatile boolean cancelled;
  private volatile String progress = "";
  private volatile @Nullable Plan plan;
  private volatile @Nullable Throwable failure;

  AdviceTask(Advice advice, Dice dice, long millis, @Nullable Consumer<String> listener) {
    this.listener = listener;
    this.advice = advice;
    this.dice = dice;
    this.millis = millis;
  }

  @Override
  public void run() {
    try {
      plan = Objects.requireNonNull(advice.think(this), "its advice returned null");
    } catch (RuntimeException | Error e) {
      failure = e;
    }
  }

  /** Returns how far it has got, or throws what the advice threw. */
  Thought thought() {
    if (failure instanceof RuntimeException thrown) {
      throw thrown;
    } else if (failure instanceof Error thrown) {
      throw thrown;
    }
    return new Thought(plan, progress);
  }

  void cancel() {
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
    progress = String.valueOf(words);
    if (listener != null) {
      listener.accept(progress);
    }
  }
}
