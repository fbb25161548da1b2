package cabinet.api;

import cabinet.api.scene.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * Something that a player did, by key, click or script: a name and perhaps an argument, such as
 * {@code left} or {@code walk 3,4}. A method that reads the argument throws {@link BadInput} if it
 * has another form.
 */
public final class Action {
  private final String name;
  private final String text;
  private final boolean continuesDrag;
  private final int seat;

  private Action(String name, String text, boolean continuesDrag, int seat) {
    this.name = name;
    this.text = text;
    this.continuesDrag = continuesDrag;
    this.seat = seat;
  }

  /** Returns the action that a script line stands for. */
  public static Action of(String line) {
    String whole = line.strip();
    int end = endOfWord(whole);
    return new Action(whole.substring(0, end), whole.substring(end).strip(), false, 0);
  }

  /** Returns this action as a later step of a drag. */
  public Action inDrag() {
    return new Action(name, text, true, seat);
  }

  /**
   * Returns this action as one that a seat sent.
   *
   * @since 1.1
   */
  public Action fromSeat(int seat) {
    return new Action(name, text, continuesDrag, seat);
  }

  /**
   * Returns the {@linkplain cabinet.api.seats.Seated seat} that sent it, from 1, or 0 when one
   * person holds every seat.
   *
   * @since 1.1
   */
  public int seat() {
    return seat;
  }

  /** Returns the first word. */
  public String name() {
    return name;
  }

  /** Returns whether it has this name. */
  public boolean is(String name) {
    return this.name.equals(name);
  }

  /** Returns whether it continues a drag, and so shares an undo point with the action before. */
  public boolean continuesDrag() {
    return continuesDrag;
  }

  /** Returns the whole argument, which may be empty. */
  public String text() {
    return text;
  }

  /** Returns the argument as a whole number. */
  public int number() {
    try {
      return Integer.parseInt(text);
    } catch (NumberFormatException e) {
      throw expected("a whole number");
    }
  }

  /** Returns an argument of the form {@code ROW,COLUMN}. */
  public Cell cell() {
    int comma = text.indexOf(',');
    try {
      return new Cell(
          Integer.parseInt(text.substring(0, Math.max(comma, 0)).strip()),
          Integer.parseInt(text.substring(comma + 1).strip()));
    } catch (NumberFormatException e) {
      throw expected("a row and a column, like 2,3");
    }
  }

  /** Returns an argument of the form {@code X,Y}, in stage units. */
  public Point point() {
    int comma = text.indexOf(',');
    Point point = new Point(decimal(0, Math.max(comma, 0)), decimal(comma + 1, text.length()));
    if (!Double.isFinite(point.x()) || !Double.isFinite(point.y())) {
      throw expected("a point, like 2.5,3");
    }
    return point;
  }

  /**
   * Splits the argument at spaces; the last part takes the rest. For {@code paint 2,3 a}, {@code
   * parts(2).get(0).cell()} is the cell and {@code parts(2).get(1).text()} the code.
   */
  public List<Action> parts(int count) {
    List<Action> parts = new ArrayList<>();
    String rest = text;
    while (parts.size() < count) {
      if (rest.isEmpty()) {
        throw expected(count + " values");
      }
      int end = parts.size() == count - 1 ? rest.length() : endOfWord(rest);
      parts.add(new Action(name, rest.substring(0, end), continuesDrag, seat));
      rest = rest.substring(end).strip();
    }
    return parts;
  }

  /** Returns this action, which must have no argument. */
  public Action bare() {
    if (!text.isEmpty()) {
      throw expected("no argument");
    }
    return this;
  }

  /** Returns the exception to throw for an argument that is not {@code what} it should be. */
  public BadInput expected(String what) {
    String shown = text.length() > 40 ? text.substring(0, 40) + "..." : text;
    return new BadInput(name + " needs " + what + (text.isEmpty() ? "" : ", not '" + shown + "'"));
  }

  private double decimal(int from, int to) {
    try {
      return Double.parseDouble(text.substring(from, to));
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  private static int endOfWord(String text) {
    int end = 0;
    while (end < text.length() && !Character.isWhitespace(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** Returns the action as a script line. */
  @Override
  public String toString() {
    return text.isEmpty() ? name : name + " " + text;
  }
}
