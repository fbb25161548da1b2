import cabinet.api.*;
import cabinet.api.scene.*;
import java.util.*;

/**
 * Wrong on purpose, to show that the scripts can tell: it misses diagonal neighbours, never opens
 * an empty area, and lets a flagged square be opened.
 */
public class Minesweeper implements Activity {
  public Info info() {
    return Info.titled("Minesweeper")
        .option(Option.number("size", 9, 4, 18, "Side"))
        .option(Option.number("mines", 10, 1, 300, "Mines"))
        .option(Option.text("at", "", "Places"))
        .control(Control.of("open", "Open"))
        .control(Control.of("flag", "Flag"));
  }

  public Session start(Context context) {
    List<String> mines = List.of(context.text("at").split(" "));
    char[][] board = new char[context.number("size")][];
    Arrays.setAll(board, row -> "#".repeat(board.length).toCharArray());
    return new Session() {
      int flags;

      public void on(Action action) {
        Cell cell = action.cell();
        char[] row = board[cell.row()];
        if (action.is("flag")) {
          flags += row[cell.col()] == 'F' ? -1 : 1;
          row[cell.col()] = row[cell.col()] == 'F' ? '#' : 'F';
        } else if (mines.contains(cell.toString())) {
          context.finish(Outcome.LOST);
        } else {
          int count = 0;
          for (Direction way : Direction.values()) {
            count += mines.contains(cell.next(way).toString()) ? 1 : 0;
          }
          row[cell.col()] = ".1234".charAt(count);
        }
      }

      public void draw(Canvas canvas) {}

      public void report(Facts facts) {
        facts.put("board", Arrays.stream(board).map(String::new).toList());
        facts.put("flags", flags);
      }
    };
  }
}
