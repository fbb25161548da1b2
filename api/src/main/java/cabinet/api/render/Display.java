package cabinet.api.render;

/** An open window, terminal or stream of lines. */
public interface Display extends AutoCloseable {
  /**
   * Shows a frame. A live display does not keep the caller waiting: the newest frame wins, though
   * the effects of the ones that it skips still play.
   */
  void show(Frame frame);

  /**
   * Returns whether game time follows the wall clock. A display that says no works in turns: after
   * each frame it sends exactly one input, and time passes only by {@code wait} lines.
   */
  default boolean isLive() {
    return true;
  }

  /** Puts back whatever it changed. It may be called twice, and from any thread. */
  @Override
  void close();
}
