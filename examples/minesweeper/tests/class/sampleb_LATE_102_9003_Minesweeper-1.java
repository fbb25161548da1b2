import cabinet.api.*;
import cabinet.api.scene.*;
import java.util.*;

/** A sample hand-in: drawn with rows and columns swapped, and empty squares do not spread. */
public class Minesweeper implements Activity {
  public Info info() {
    return Info.titled("Minesweeper")
        .option(Option.number("size", 9, 4, 18, "Size"))
        .option(Option.number("mines", 10, 1, 300, "Mines"))
        .option(Option.text("at", "", "Mines at"))
        .control(Control.of("open", "Dig").taking("ROW,COL"))
        .control(Control.of("flag", "Mark").taking("ROW,COL"));
  }

  public Session start(Context context) {
    int size = context.number("size");
    Set<String> mines = new TreeSet<>(List.of(context.text("at").split(" ")));
    Map<Cell, String> shown = new TreeMap<>();
    return new Session() {
      public void on(Action action) {
        Cell cell = action.cell();
        if (action.is("flag")) {
          if (!shown.remove(cell, "F")) shown.putIfAbsent(cell, "F");
        } else if (!shown.containsKey(cell)) {
          int count = 0;
          for (int row = -1; row <= 1; row++) {
            for (int col = -1; col <= 1; col++) {
              if (mines.contains(cell.plus(row, col).toString())) count++;
            }
          }
          shown.put(cell, count == 0 ? "." : "" + count);
          if (mines.contains(cell.toString())) context.finish(Outcome.LOST);
        }
      }

      public void draw(Canvas canvas) {
        Box all = new Box(0, 0, size, size);
        canvas.stage(size, size);
        canvas.add(Shape.rect(all, Colour.LINE));
        shown.forEach(
            (cell, text) ->
                canvas.add(Text.of(text, new Box(cell.row(), cell.col(), 1, 1), Colour.YELLOW)));
        canvas.add(Target.grid(all, size, size, "Square", "open {}").orRightClick("flag {}"));
        if (context.outcome() == Outcome.LOST) canvas.banner("You lose");
      }

      public void report(Facts facts) {
        String[] rows = new String[size];
        Arrays.fill(rows, "");
        for (int i = 0; i < size * size; i++) {
          rows[i / size] += shown.getOrDefault(new Cell(i / size, i % size), "#");
        }
        facts.put("board", List.of(rows));
        facts.put("flags", Collections.frequency(shown.values(), "F"));
      }
    };
  }
}
