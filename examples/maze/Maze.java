import cabinet.api.*;
import cabinet.api.abilities.*;
import cabinet.api.scene.*;
import cabinet.api.tiles.*;
import java.util.*;

/** Levels, a bitmap, and a sprite that glides. The mazes are in mazes.txt. */
public class Maze implements Levelled {
  static final Sprite MOUSE =
      Sprite.of(
              Shape.oval(0.05, 0.1, 0.4, 0.4, Colour.PINK),
              Shape.oval(0.55, 0.1, 0.4, 0.4, Colour.PINK),
              Shape.oval(0.15, 0.25, 0.7, 0.65, Colour.TEXT))
          .or(Glyphs.of(Colour.PINK, "()"))
          .or(Glyphs.of(Colour.PINK, "()()", "\\../"))
          .or(Glyphs.of(Colour.PINK, " ()__() ", " ( .. ) ", " =\\__/= "));

  public Info info() {
    Info info = Info.titled("Maze").option(Option.number("level", 1, 1, 3, "Which maze"));
    for (Direction way : Direction.values()) {
      info = info.control(Control.of(way.toString(), "Walk", way.toString()).repeating());
    }
    return info.summary("Find the cheese.").lowest("steps");
  }

  static List<String> mazes(Setup setup) {
    return List.of(setup.resource("mazes.txt").split("\\R\\R"));
  }

  public List<Level> levels(Setup setup) {
    List<Level> levels = new ArrayList<>();
    for (String maze : mazes(setup)) {
      String key = Integer.toHexString(maze.hashCode());
      levels.add(Level.of(key, "", canvas -> drawWalls(maze, canvas)));
    }
    return levels;
  }

  static void drawWalls(String maze, Canvas canvas) {
    List<String> rows = maze.lines().toList();
    canvas.stage(rows.get(0).length(), rows.size());
    canvas.add(Bitmap.of(canvas.view(), rows, Map.of('#', Colour.LINE, '*', Colour.YELLOW)));
  }

  public Session start(Context context) {
    String maze = mazes(context).get(context.number("level") - 1);
    TileMap map = TileMap.of(maze);
    return new Session() {
      Cell mouse = new Cell(1, 1);
      int steps;

      public void on(Action action) {
        Cell next = mouse.next(Direction.valueOf(action.name().toUpperCase(Locale.ROOT)));
        if (map.at(next) != '#') {
          context.markUndo();
          mouse = next;
          steps++;
        }
        if (map.at(mouse) == '*') {
          context.finish(Outcome.WON);
        }
      }

      public void draw(Canvas canvas) {
        drawWalls(maze, canvas);
        canvas.add(MOUSE.at(mouse.box()).named("mouse"));
        canvas.figure("Steps", steps);
      }

      public void report(Facts facts) {
        facts.put("steps", steps);
      }
    };
  }
}
