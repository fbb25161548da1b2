package cabinet.api.scene;

import java.util.ArrayList;
import java.util.List;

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

  /**
   * How it takes part in drag and drop, or that it cannot be chosen. At most one of these holds.
   */
  private enum Role {
    ORDINARY,
    MOVABLE,
    DESTINATION,
    DISABLED
  }

  private final int rows;
  private final int cols;
  private final int value;
  private final String label;
  private final String action;
  private Kind kind;
  private Box box;
  private String secondAction = "";
  private Role role = Role.ORDINARY;
  private List<Node> carried = List.of();

  private Target(Kind kind, Box box, int rows, int cols, int value, String label, String action) {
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
  }

  /** Returns one target, with a label for tests and screen readers. */
  public static Target of(Box box, String label, String action) {
    return grid(box, 1, 1, label, action);
  }

  /** Returns a grid of targets. In its action, the first {@code {}} stands for {@code ROW,COL}. */
  public static Target grid(Box box, int rows, int cols, String label, String action) {
    return new Target(Kind.CLICK, box, rows, cols, 0, label, action);
  }

  /** Returns a slider from 0 to {@code max}. In its action, {@code {}} stands for the new value. */
  public static Target slider(Box box, int value, int max, String label, String action) {
    return new Target(Kind.SLIDER, box, 1, max + 1, value, label, action);
  }

  /** Returns this grid as one that can be drawn on. */
  public Target draggable() {
    Target copy = copy(role, carried);
    copy.kind = Kind.DRAG;
    return copy;
  }

  /** Returns it with a second action, for a right click or the F key. */
  public Target orRightClick(String secondAction) {
    Target copy = copy(role, carried);
    copy.secondAction = secondAction;
    return copy;
  }

  /**
   * Returns it as a thing that can be picked up and dropped on a {@link #destination}. Only the
   * drop sends its action, in which {@code {to}} stands for the destination. In a grid, such as a
   * chess board, each cell carries the nodes whose centres lie in it, and an empty one nothing.
   *
   * <pre>{@code
   * canvas.add(Target.of(card.box(), "Ace", "move waste {to}").carrying(List.of(card)));
   * canvas.add(Target.of(pile, "First pile", "pile1").destination());
   * }</pre>
   *
   * @param nodes the nodes on the stage that the host shows in hand meanwhile
   * @since 1.1
   */
  public Target carrying(List<? extends Node> nodes) {
    for (Node node : nodes) {
      if (node instanceof Target) {
        throw new IllegalArgumentException("the target '" + label + "' cannot carry a target");
      }
    }
    return copy(Role.MOVABLE, List.copyOf(nodes));
  }

  /**
   * Returns it as a place to drop things on. Its action is never sent: it is the name that stands
   * for {@code {to}} in the action of what is {@linkplain #carrying dropped}.
   *
   * @since 1.1
   */
  public Target destination() {
    return copy(Role.DESTINATION, List.of());
  }

  /**
   * Returns it as something that cannot be chosen now. It is not lit under the pointer, and the
   * focus passes it by, but a click still sends its action, so that the session can say why not.
   *
   * @since 1.1
   */
  public Target disabled() {
    return copy(Role.DISABLED, List.of());
  }

  /**
   * Returns whether it is {@linkplain #disabled disabled}.
   *
   * @since 1.1
   */
  public boolean isDisabled() {
    return role == Role.DISABLED;
  }

  /**
   * Returns whether it can be picked up.
   *
   * @since 1.1
   */
  public boolean isMovable() {
    return role == Role.MOVABLE;
  }

  /**
   * Returns the nodes that go with it when it is picked up.
   *
   * @since 1.1
   */
  public List<Node> carried() {
    return carried;
  }

  /**
   * Returns whether it is a place to drop things on.
   *
   * @since 1.1
   */
  public boolean isDestination() {
    return role == Role.DESTINATION;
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
  public Target moved(double right, double down) {
    List<Node> moved = new ArrayList<>();
    for (Node node : carried) {
      moved.add(node.moved(right, down));
    }
    Target copy = copy(role, List.copyOf(moved));
    copy.box = box.moved(right, down);
    return copy;
  }

  private Target copy(Role role, List<Node> carried) {
    Target copy = new Target(kind, box, rows, cols, value, label, action);
    copy.secondAction = secondAction;
    copy.role = role;
    copy.carried = carried;
    return copy;
  }

  @Override
  Object[] parts() {
    return new Object[] {kind, box, rows, cols, value, label, action, secondAction, role, carried};
  }
}
