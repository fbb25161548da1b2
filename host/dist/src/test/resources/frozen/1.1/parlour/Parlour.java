import cabinet.api.*;
import cabinet.api.media.*;
import cabinet.api.scene.*;
import cabinet.api.seats.*;
import cabinet.api.tiles.*;
import java.util.*;

/** A plugin written for release 1.1, which uses what that added. It is never changed. */
public class Parlour implements Activity {
  public Info info() {
    return Info.titled("Parlour")
        .help("Take turns to carry the coin.")
        .option(Option.date("day", "The day"))
        .option(Option.number("goal", 3, 1, 9, "Carries to the end"))
        .mode(Info.Mode.of("Short", "Two carries.").with("goal", "2").highest("carries").daily())
        .control(Control.of("carry", "Carry").taking("PLACE"))
        .control(Control.of("say", "Say").typing("abc"))
        .control(Control.of("lean", "Lean", "space").held());
  }

  public Session start(Context context) {
    TileMap map = TileMap.of(context.resource("room.txt"));
    Image image = context.image("coins.png");
    List<Sprite> coins = Sprite.sheet(image, 2, 2);
    context.loop(Sound.tune("C4 E4 -", 200).wave(Sound.Wave.SQUARE).volume(0.5));
    return new Seated() {
      int carries;
      String said = "";

      public boolean mayMove(int seat) {
        return seat == carries % 2 + 1;
      }

      public void on(Action action) {
        if (action.is("say")) {
          said += action.seat() + action.text();
          return;
        }
        context.markUndo();
        context.remember("carried", context.recall("carried", 0) + 1);
        context.play(Sound.COIN.then(Sound.rest(10)).with(Sound.slide(200, 400, 50).fading()));
        if (++carries == context.number("goal")) {
          Canvas last = new Canvas();
          draw(last);
          context.reveal(last.scene(), 100, Sound.WIN);
          context.finish(Outcome.DONE);
        }
      }

      public void draw(Canvas canvas) {
        draw(canvas, EVERY_SEAT);
      }

      public void draw(Canvas canvas, int seat) {
        canvas.stage(4, 3);
        canvas.fillWindow();
        canvas.camera(new Point(2, 1.5), map.box());
        map.draw(canvas, Map.of('#', coins.get(0).flipped(), 'o', coins.get(1).rotated(90)));
        Shape coin = Shape.rect(1, 1, 1, 1, Colour.YELLOW).rotated(45, new Point(1.5, 1.5));
        canvas.add(coin);
        canvas.add(Target.of(new Box(1, 1, 1, 1), "Coin", "carry {to}").carrying(List.of(coin)));
        canvas.add(Target.of(new Box(2, 1, 1, 1), "Bowl", "bowl").destination());
        canvas.overlay();
        canvas.addAll(Text.of("Seat " + seat, new Box(0, 0, 4, 1), Colour.TEXT).wrapped(0.5));
      }

      public void report(Facts facts) {
        facts.put("carries", carries);
        facts.put("said", said);
        facts.put("carried", context.recall("carried", 0));
        facts.put("leaning", context.isHeld("lean", 1));
        facts.put("day", context.date("day").toString());
        facts.put("pixel", Integer.toHexString(image.part(2, 0, 2, 2).argb(0, 0)));
        facts.put("coins", map.with(new Cell(1, 2), 'o').find(map.box(), "o").size());
      }
    };
  }
}
