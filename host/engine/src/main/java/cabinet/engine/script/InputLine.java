package cabinet.engine.script;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.Keys;
import cabinet.engine.picture.Position;
import java.util.List;

/** A script line that uses the keyboard or the pointer. */
sealed interface InputLine {
  List<String> NAMES = List.of(":key", ":click", ":right-click", ":point", ":drag");

  /** A key goes down, comes up, or both. Its spelling is kept for the case of a typed letter. */
  record Key(String spelling, boolean presses, boolean releases) implements InputLine {}

  record Click(Position at, boolean second) implements InputLine {}

  record Move(Position to) implements InputLine {}

  record Drag(Position from, Position to) implements InputLine {}

  /**
   * Reads a line that has one of the {@link #NAMES}.
   *
   * @throws BadInput if its argument is wrong
   */
  static InputLine parse(Action line) {
    return switch (line.name()) {
      case ":key" -> key(line);
      case ":point" -> new Move(Position.parse(line.name(), line.text()));
      case ":drag" -> drag(line);
      default -> new Click(Position.parse(line.name(), line.text()), line.is(":right-click"));
    };
  }

  private static Key key(Action line) {
    String text = line.text();
    if (text.isEmpty()) {
      throw line.expected("the name of a key, like: :key left");
    }
    boolean down = text.length() > 1 && text.startsWith("+");
    boolean up = text.length() > 1 && text.startsWith("-");
    String spelling = down || up ? text.substring(1) : text;
    try {
      Keys.named(spelling);
    } catch (IllegalArgumentException e) {
      throw new BadInput(String.valueOf(e.getMessage()));
    }
    return new Key(spelling, !up, !down);
  }

  private static Drag drag(Action line) {
    Action ends = Action.of(line.text().replace(", ", ","));
    if (ends.text().isEmpty()) {
      throw line.expected("two positions, like: :drag 1,1 4,1");
    }
    return new Drag(Position.parse(":drag", ends.name()), Position.parse(":drag", ends.text()));
  }
}
