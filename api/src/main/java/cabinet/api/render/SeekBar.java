package cabinet.api.render;

/**
 * A replay's time line, which a renderer draws as a wide bar with a knob under the stage.
 *
 * <p>For a press on the bar, and for every drag that began on it, the renderer sends an {@link
 * Input.Pointer} whose action is {@code action + " " + n}. The number {@code n} runs from 0 at the
 * bar's left end to 1000 at its right end. No other gesture carries the action.
 *
 * @param position where the knob is, from 0 to 1; a value outside that range is clamped
 * @param label the text beside the bar, such as {@code 0:12 / 1:30}
 * @param action the first word of the action that the bar sends
 * @since 1.1
 */
public record SeekBar(double position, String label, String action) {
  /** Clamps the position. NaN, as from dividing by the length of an empty replay, becomes 0. */
  public SeekBar {
    position = position > 0 ? Math.min(1, position) : 0;
  }
}
