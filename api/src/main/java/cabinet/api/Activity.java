package cabinet.api;

/**
 * A game or a tool: the service that a plugin provides. It holds no state and is cheap to create.
 *
 * <pre>{@code
 * public class Counter implements Activity {
 *   public Info info() {
 *     return Info.titled("Counter").control(Control.of("add", "Add one", "space"));
 *   }
 *
 *   public Session start(Context context) {
 *     return new CounterSession();
 *   }
 * }
 * }</pre>
 *
 * <p>A run must follow from its options, its seed, its files and its actions alone: take time and
 * chance from the {@link Context}, and keep nothing in static fields. Undo, saved games, replays
 * and tests all work by running the same actions again.
 */
public interface Activity {
  /** Returns the title, options and controls. The answer is the same every time. */
  Info info();

  /**
   * Begins one run.
   *
   * @throws BadInput if the options, or the files that they name, cannot be played
   */
  Session start(Context context);
}
