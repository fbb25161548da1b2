package cabinet.pixelart;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.Cell;
import cabinet.pixelart.files.Name;
import cabinet.pixelart.picture.Codes;
import cabinet.pixelart.picture.Grid;
import cabinet.pixelart.picture.Ink;
import java.util.Arrays;
import java.util.Locale;

/** Reads the arguments of the editor's actions. Each throws {@link BadInput} for another form. */
final class Arguments {
  private Arguments() {}

  static int code(Action argument) {
    return Codes.parse(argument.text())
        .orElseThrow(() -> argument.expected("a code of one visible character"));
  }

  static Ink ink(Action argument) {
    return Ink.parse(argument.text()).orElseThrow(() -> argument.expected(Ink.FORMS));
  }

  /** Returns rows and columns, as the row and the column of a cell. */
  static Cell size(Action argument) {
    Cell size = argument.cell();
    if (size.row() < 1 || size.col() < 1) {
      throw argument.expected("at least one row and one column");
    } else if (size.row() > Grid.LIMIT || size.col() > Grid.LIMIT) {
      throw new BadInput(Grid.TOO_BIG + ", so it cannot be " + size.row() + " x " + size.col());
    }
    return size;
  }

  static String file(Action argument) {
    String file = Name.unquoted(argument.text());
    if (Name.of(file).title().isEmpty()) {
      throw argument.expected("the name of a picture");
    }
    return file;
  }

  /** Returns the constant that the argument names. */
  static <E extends Enum<E>> E choice(Action argument, E[] choices) {
    for (E choice : choices) {
      if (choice.name().equalsIgnoreCase(argument.text())) {
        return choice;
      }
    }
    throw argument.expected("one of " + Arrays.toString(choices).toLowerCase(Locale.ROOT));
  }
}
