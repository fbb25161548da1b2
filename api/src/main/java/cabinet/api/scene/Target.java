package cabinet.api.scene;

/**
 * An invisible place that sends an action. The host highlights it under the pointer and, where the
 * arrow keys are free, moves a focus between targets, so that mouse and keyboard are one job.
 *
 * <pre>{@code
 * canvas.add(Target.of(mole, "Mole", "hit"));
 * canvas.add(Target.grid(board, 9, 9, "Square", "open {}").orRightClick("flag {}"));
 * }</pre>
 */
public final class Target extends Value implements Node {
  /** What the pointer does on a target. */
  public enum Kind {
    /** A press fires it. */
    CLICK,
    /** A drag fires every cell that it crosses, as one undo point. */
    DRAG,
    /** A drag, or an arrow key along it, fires the value that it comes to. */
    SLIDER
  }

  private final Kind kind;
  private final Box box;
  private final int rows;
  private final int cols;
  private final int value;
  private final String label;
  private final String action;
  private final String secondAction;

  private Target(
      Kind kind,
      Box box,
      int rows,
      int cols,
      int value,
      String label,
      String action,
      String secondAction) {
    if (rows < 1 || cols < 1) {
      throw new IllegalArgumentException("the target '" + label + "' needs a row and a column");
    }
    this.kind = kind;
    this.box = box;
    this.rows = rows;
    this.cols = cols;
    this.value = value;
    this.label = label;
    this.action = action;
    this.secondAction = secondAction;
  }

  /** Returns one target, with a label for tests and screen readers. */
  public static Target of(Box box, String label, String action) {
    return grid(box, 1, 1, label, action);
  }

  /** Returns a grid of targets. In its action, the first {@code {}} stands for {@code ROW,COL}. */
  public static Target grid(Box box, int rows, int cols, String label, String action) {
    return new Target(Kind.CLICK, box, rows, cols, 0, label, action, "");
  }

  /** Returns a slider from 0 to {@code max}. In its action, {@code {}} stands for the new value. */
  public static Target slider(Box box, int value, int max, String label, String action) {
    return new Target(Kind.SLIDER, box, 1, max + 1, value, label, action, "");
  }

  /** Returns this grid as one that can be drawn on. */
  public Target draggable() {
    return new Target(Kind.DRAG, box, rows, cols, value, label, action, secondAction);
  }

  /** Returns it with a second action, for a right click or the F key. */
  public Target orRightClick(String secondAction) {
    return new Target(kind, box, rows, cols, value, label, action, secondAction);
  }

  /** Returns what the pointer does on it. */
  public Kind kind() {
    return kind;
  }

  @Override
  public Box box() {
    return box;
  }

  /** Returns how many rows it has. */
  public int rows() {
    return rows;
  }

  /** Returns how many columns it has; a slider has one for each value. */
  public int cols() {
    return cols;
  }

  /** Returns the present value of a slider. */
  public int value() {
    return value;
  }

  /** Returns its name. */
  public String label() {
    return label;
  }

  /** Returns its action, with any {@code {}} in place. */
  public String action() {
    return action;
  }

  /** Returns its action for a right click, which is empty if it has none. */
  public String secondAction() {
    return secondAction;
  }

  @Override
  Object[] parts() {
    return new Object[] {kind, box, rows, cols, value, label, action, secondAction};
  }
}
