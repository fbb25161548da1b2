import cabinet.api.*;
import cabinet.api.media.*;
import cabinet.api.scene.*;
import cabinet.api.tiles.*;
import java.util.*;

/** A sprite sheet, a tile map and a camera. The level is level.txt, and the art is sheet.png. */
public class Platformer implements Activity {
  static final String SOLID = "#%=";
  static final Colour SKY = Colour.rgb(0x6EC3F5);
  static final Colour HAZE = Colour.rgb(0xCFEEFF);
  static final Colour HILL = Colour.rgb(0x8FD0B4);
  static final Colour FUR = Colour.rgb(0xE0500F);
  static final Colour INK = Colour.rgb(0x1D2440);

  public Info info() {
    return Info.titled("Platformer")
        .summary("Run to the flag, and pick up what shines.")
        .control(Control.of("left", "Run", "left").held())
        .control(Control.of("right", "Run", "right").held())
        .control(Control.of("jump", "Jump", "space", "up"))
        .waitingForFirstMove()
        .highest("coins")
        .lowest("seconds");
  }

  public Session start(Context context) {
    context.tickEvery(16);
    return new Climb(context);
  }

  static class Climb implements Session {
    final Context context;
    final List<Sprite> sheet;
    final Map<Character, Sprite> tiles = new HashMap<>();
    TileMap map;
    Cell camp;
    Box fox;
    double dx;
    double dy;
    boolean facesLeft;
    int coins;
    int falls;

    Climb(Context context) {
      this.context = context;
      sheet = Sprite.sheet(context.image("sheet.png"), 16, 16);
      String order = "#%=o^*cCF~";
      for (int i = 0; i < order.length(); i++) {
        tiles.put(order.charAt(i), sheet.get(4 + i));
      }
      tiles.put('^', tiles.get('^').or(Glyphs.of(INK, "    ", "/\\/\\")));
      map = TileMap.of(context.resource("level.txt"));
      camp = map.find(map.box(), "C").get(0);
      respawn();
    }

    void respawn() {
      fox = new Box(camp.col() + 0.2, camp.row() + 0.25, 0.6, 0.75);
      dx = 0;
      dy = 0;
    }

    /** A jump still counts just before landing, and just after running off an edge. */
    public void on(Action jump) {
      context.startTimer("jump", 120);
    }

    public void tick() {
      int way = (context.isHeld("right") ? 1 : 0) - (context.isHeld("left") ? 1 : 0);
      facesLeft = way == 0 ? facesLeft : way < 0;
      dx += (way * 0.11 - dx) * 0.3;
      dy = Math.min(0.4, dy + 0.014);
      if (context.timeLeft("jump") > 0 && context.timeLeft("grounded") > 0) {
        context.stopTimer("jump");
        context.stopTimer("grounded");
        context.play(Sound.JUMP);
        dy = -0.31;
      }
      if (!move(dx, 0) || fox.x() < 0) {
        fox = fox.moved(Math.max(0, -fox.x()), 0);
        dx = 0;
      }
      if (!move(0, dy)) {
        if (dy > 0) {
          context.startTimer("grounded", 90);
        }
        dy = 0;
      }
      map.find(fox.inset(0.15), "o^cF").forEach(this::touch);
      if (fox.y() > map.box().bottom()) {
        fall();
      }
    }

    /** Moves in small steps, up to a wall. Returns whether it went the whole way. */
    boolean move(double right, double down) {
      for (int i = 0; i < 8; i++) {
        Box next = fox.moved(right / 8, down / 8);
        if (!map.find(next, SOLID).isEmpty()) {
          return false;
        }
        fox = next;
      }
      return true;
    }

    void touch(Cell cell) {
      switch (map.at(cell)) {
        case 'o' -> {
          coins++;
          map = map.with(cell, ' ');
          context.play(Sound.COIN);
          context.show(Effect.pop(cell.box(), Colour.YELLOW));
        }
        case 'c' -> {
          camp = cell;
          map = map.with(cell, 'C');
          context.play(Sound.tune("G4 C5 E5:2", 90));
        }
        case 'F' -> {
          context.play(Sound.WIN);
          context.finish(Outcome.WON);
        }
        default -> {
          if (fox.bottom() > cell.row() + 0.6 && fox.hits(cell.box())) {
            fall();
          }
        }
      }
    }

    void fall() {
      falls++;
      context.play(Sound.HIT);
      respawn();
      context.show(Effect.pop(camp.box(), Colour.ORANGE));
    }

    public void draw(Canvas canvas) {
      canvas.stage(20, 11);
      canvas.fillWindow();
      canvas.add(Shape.rect(canvas.view(), SKY).fadingTo(HAZE));

      // The hills are far away, so their camera moves at a third of the speed.
      canvas.camera(new Point(7 + Math.max(10, fox.x()) / 3, 0), new Box(0, 0, 100, 11));
      for (int i = 0; i < 9; i++) {
        canvas.add(Shape.oval(i * 7 - 3, 5 + i * 5 % 3, 11, 12, HILL.lighter(i % 2 * 0.25)));
      }

      canvas.camera(fox.centre(), map.box());
      map.draw(canvas, tiles);
      int pose = Math.abs(dx) < 0.02 ? 0 : 1 + (int) (context.now() / 120 % 2);
      Sprite sprite = sheet.get(context.timeLeft("grounded") > 0 || dy == 0 ? pose : 3);
      Box place = new Box(fox.x() - 0.2, fox.bottom() - 1, 1, 1);
      Glyphs glyphs = Glyphs.of(FUR, facesLeft ? "▟▟ ▄" : "▄ ▙▙", "▝▛▜▘").plain(" /\\ ", "(oo)");
      canvas.add((facesLeft ? sprite.flipped() : sprite).or(glyphs).at(place));

      canvas.overlay();
      Box top = new Box(0.5, 0.2, 19, 0.7);
      canvas.add(Text.of("Coins " + coins, top, INK).bold().aligned(Text.Align.LEFT));
      canvas.add(Text.of(context.now() / 1000 + " s", top, INK).bold().aligned(Text.Align.RIGHT));
      if (context.outcome() == Outcome.WON) {
        canvas.banner("Home!", coins + " coins in " + seconds() + " seconds", Colour.GOOD);
      }
    }

    double seconds() {
      return context.now() / 100 / 10.0;
    }

    public void report(Facts facts) {
      facts.put("coins", coins);
      facts.put("falls", falls);
      facts.put("seconds", seconds());
      facts.put("fox", fox.centre());
    }
  }
}
