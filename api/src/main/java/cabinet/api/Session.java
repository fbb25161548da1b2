package cabinet.api;

import cabinet.api.scene.Canvas;

/** One run of an activity: ordinary mutable Java, called from one thread. */
public interface Session {
  /**
   * Takes an action. One that the rules do not allow now changes nothing, and may {@linkplain
   * Context#announce say why}.
   *
   * @throws BadInput if its argument makes no sense; the host then takes the action back
   */
  void on(Action action);

  /** Says what there is to see. It is called at any time, so it must change nothing. */
  void draw(Canvas canvas);

  /** Called at the interval given to {@link Context#tickEvery}. */
  default void tick() {}

  /** Called when a timer from {@link Context#startTimer} runs out. */
  default void timer(String name) {}

  /** Tells the facts that tests, bots and records read. It must change nothing. */
  default void report(Facts facts) {}
}
