package cabinet.engine.wire;

import cabinet.api.Dice;
import cabinet.api.media.Image;
import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Node;
import cabinet.api.scene.Point;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Target;
import cabinet.api.scene.Text;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Scenes for the tests of the wire. */
public final class SampleScenes {
  private static final List<Colour> COLOURS =
      List.of(
          Colour.BROWN,
          Colour.BACKGROUND.lighter(0.3),
          Colour.rgb(0x12ABEF).darker(0.1).alpha(0.5));

  private SampleScenes() {}

  /** Returns a scene that uses every kind of node and card, with parts that vary by chance. */
  public static Scene scene(Dice dice) {
    return scene(dice, Sprite::or);
  }

  /** Returns the scene that {@link #scene} would, but with no forms for a terminal. */
  public static Scene withoutGlyphs(Dice dice) {
    return scene(dice, (sprite, glyphs) -> sprite);
  }

  private static Scene scene(Dice dice, BiFunction<Sprite, Glyphs, Sprite> or) {
    Box box = new Box(dice.nextDouble(), -2, dice.nextInt(9), dice.nextBoolean() ? 1 : Double.NaN);
    Colour colour = dice.pick(COLOURS);
    Sprite sprite =
        or.apply(
                Sprite.of(
                    Shape.star(new Box(0, 0, 1, 1), colour), Shape.line(0, 0, 1, 0.3, 0.1, colour)),
                Glyphs.of(colour, "漢", "é").plain("a", "b").on(Colour.RED).repeated())
            .turned(dice.nextInt(4));
    Sprite image =
        or.apply(
            Sprite.of(Image.of(2, 1, new int[] {0x80FF0000, dice.nextInt(2)}))
                .rotated(dice.nextInt(2) * 30),
            Glyphs.of(colour, "@"));
    List<Node> nodes =
        List.of(
            Shape.rect(box, colour).rounded(0.2).fadingTo(Colour.RED),
            Shape.oval(box, colour).outline(0.1),
            sprite.at(box).named("one", 30),
            Sprite.of(1, 1, Sprite.block(colour).shapes()).at(box),
            sprite.at(box),
            Text.of("\uD800 x", box, colour).aligned(Text.Align.RIGHT).bold(),
            Bitmap.of(box, List.of("ab", dice.pick(List.of("ab", "bb"))), Map.of('a', colour)),
            Target.grid(box, 2, 3, "Grid", "go {}").draggable().orRightClick("flag"),
            image.at(box),
            image.flipped().at(box),
            Target.of(box, "Card", "move {to}").carrying(List.of(image.at(box), sprite.at(box))),
            Target.of(box, "Pile", "pile").destination(),
            Target.slider(box, 4, 9, "Slider", "set {}"));
    Canvas canvas = new Canvas();
    canvas.stage(7, 2.5);
    dice.<Runnable>pick(
            List.of(
                () -> {},
                () -> canvas.follow(new Point(1, 2)),
                () -> canvas.camera(new Point(3.3, 1), new Box(-1, -1, 30, 30)),
                canvas::fillWindow,
                canvas::keepWhole,
                () -> canvas.pixelsPerUnit(12.5),
                canvas::allowZoom))
        .run();
    dice.shuffled(nodes).subList(0, dice.nextInt(nodes.size() + 1)).forEach(canvas::add);
    canvas.figure("Score", 4, colour);
    canvas.meter("Time", 0.25, "4 s", colour);
    canvas.preview("Next", Stage.of(2, 2, nodes.subList(2, 4)));
    canvas.buttons(
        "Tools",
        List.of(
            Button.of("A", "a").selected(true).icon(sprite), Button.of("B", "b").swatch(colour)));
    canvas.note("Note", "Some\twords", colour);
    dice.<Runnable>pick(
            List.of(
                () -> canvas.prompt("?"),
                () -> canvas.prompt("?", "cancel"),
                () -> canvas.secretPrompt("!"),
                () -> canvas.banner("Won", "Well", colour)))
        .run();
    canvas.title("Title");
    canvas.status("Status");
    canvas.describe("A line");
    return canvas.scene();
  }
}
