import cabinet.api.*;
import cabinet.api.scene.*;
import java.util.*;

/** Open every square that has no mine. A right click, or F, plants a flag. */
public class Minesweeper implements Activity {
  public Info info() {
    return Info.titled("Minesweeper")
        .summary("Open every square that has no mine.")
        .option(Option.number("size", 9, 4, 18, "Squares along a side"))
        .option(Option.number("mines", 10, 1, 300, "How many mines"))
        .option(Option.text("at", "", "The mines' own squares, like: 0,3 2,2"))
        .control(Control.of("open", "Open").taking("ROW,COL"))
        .control(Control.of("flag", "Flag").taking("ROW,COL"));
  }

  public Session start(Context context) {
    return new Field(context);
  }

  static class Field implements Session {
    static final Box UNIT = new Box(0.15, 0.15, 0.7, 0.7);
    static final List<Colour> COUNTS = List.of(Colour.BLUE, Colour.GREEN, Colour.RED);

    final Context context;
    final int size;
    final List<Cell> squares = new ArrayList<>();
    final Set<Cell> mines = new TreeSet<>();
    final Set<Cell> opened = new TreeSet<>();
    final Set<Cell> flags = new TreeSet<>();

    Field(Context context) {
      this.context = context;
      size = context.number("size");
      for (int i = 0; i < size * size; i++) {
        squares.add(new Cell(i / size, i % size));
      }
      if (!context.text("at").isBlank()) {
        for (String place : context.text("at").strip().split(" +")) {
          mines.add(square(Action.of("--at " + place)));
        }
      } else if (context.number("mines") >= squares.size()) {
        throw new BadInput("--mines must be fewer than the " + squares.size() + " squares");
      }
    }

    public void on(Action action) {
      Cell cell = square(action);
      if (opened.contains(cell)) {
        return;
      } else if (action.is("flag")) {
        if (!flags.remove(cell)) {
          flags.add(cell);
        }
      } else if (!flags.contains(cell)) {
        if (mines.isEmpty()) {
          layMines(cell);
        }
        open(cell);
        if (mines.contains(cell)) {
          context.finish(Outcome.LOST);
        } else if (opened.size() + mines.size() == squares.size()) {
          context.finish(Outcome.WON);
        }
      }
    }

    Cell square(Action action) {
      if (!action.cell().isWithin(size, size)) {
        throw action.expected("a row and a column below " + size);
      }
      return action.cell();
    }

    /** The mines wait for the first move, so that it is always safe. */
    void layMines(Cell first) {
      List<Cell> others = context.random().shuffled(squares);
      others.remove(first);
      mines.addAll(others.subList(0, context.number("mines")));
    }

    void open(Cell cell) {
      if (!flags.contains(cell) && opened.add(cell) && count(cell) == 0) {
        around(cell).forEach(this::open);
      }
    }

    /** Returns a square and its neighbours. */
    List<Cell> around(Cell cell) {
      List<Cell> near = new ArrayList<>();
      for (int i = 0; i < 9; i++) {
        near.add(cell.plus(i / 3 - 1, i % 3 - 1));
      }
      near.removeIf(other -> !other.isWithin(size, size));
      return near;
    }

    int count(Cell cell) {
      return (int) around(cell).stream().filter(mines::contains).count();
    }

    char symbol(Cell cell) {
      if (mines.contains(cell) && context.outcome() == Outcome.LOST) {
        return '*';
      } else if (!opened.contains(cell)) {
        return flags.contains(cell) ? 'F' : '#';
      }
      return ".12345678".charAt(count(cell));
    }

    List<String> board() {
      StringBuilder all = new StringBuilder();
      squares.forEach(cell -> all.append(symbol(cell)).append(cell.col() == size - 1 ? "\n" : ""));
      return all.toString().lines().toList();
    }

    public void draw(Canvas canvas) {
      canvas.stage(size, size);
      for (Cell cell : squares) {
        Box box = cell.box();
        switch (symbol(cell)) {
          case '.' -> {}
          case '#' -> canvas.add(Sprite.block(Colour.LINE).at(box));
          case 'F' -> canvas.add(piece(Shape.regular(3, UNIT, Colour.YELLOW), "|>").at(box));
          case '*' -> canvas.add(piece(Shape.star(UNIT, Colour.BAD), "**").at(box));
          default -> {
            Colour colour = COUNTS.get(Math.min(count(cell), COUNTS.size()) - 1);
            canvas.add(Text.of("" + count(cell), box.inset(0.15), colour).bold());
          }
        }
      }
      Box field = new Box(0, 0, size, size);
      canvas.add(Target.grid(field, size, size, "Square", "open {}").orRightClick("flag {}"));
      canvas.figure("Mines", mines.isEmpty() ? context.number("mines") : mines.size());
      canvas.figure("Flags", flags.size(), Colour.YELLOW);
      canvas.note("", "Right click or F plants a flag.", Colour.MUTED);
      board().forEach(canvas::describe);
      if (context.outcome() != Outcome.PLAYING) {
        canvas.banner(context.outcome() == Outcome.WON ? "Cleared!" : "Boom!");
      }
    }

    static Sprite piece(Shape shape, String glyphs) {
      return Sprite.of(shape).or(Glyphs.of(shape.colour(), glyphs));
    }

    public void report(Facts facts) {
      facts.put("board", board());
      facts.put("flags", flags.size());
    }
  }
}
