package cabinet.console.screen;

import cabinet.api.render.Frame;
import cabinet.api.render.Frame.SeekBar;
import cabinet.api.render.Highlight;
import cabinet.api.render.Hint;
import cabinet.api.render.Menu;
import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Node;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Text;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Frames with every kind of part, awkward text and awkward numbers. */
final class RandomFrames {
  private static final String[] WORDS = {
    "",
    "a",
    "Score",
    "日本語の名前",
    "\033[2J\007",
    "two words\tand a tab",
    "e\u0301\n\n",
    "long ".repeat(40)
  };
  private static final double[] ODD = {
    0, -3, 1e-9, 1e18, -1e18, Double.NaN, Double.POSITIVE_INFINITY
  };

  private final Random random;

  RandomFrames(Random random) {
    this.random = random;
  }

  Frame next() {
    Canvas canvas = new Canvas();
    canvas.stage(
        0.01 + random.nextDouble(random.nextBoolean() ? 30 : 900), 0.01 + random.nextDouble(30));
    canvas.status(word());
    for (int i = random.nextInt(8); i > 0; i--) {
      canvas.add(node());
    }
    for (int i = random.nextInt(9); i > 0; i--) {
      switch (random.nextInt(5)) {
        case 0 -> canvas.figure(word(), word());
        case 1 -> canvas.meter(word(), number() / 20, word(), Colour.GOOD);
        case 2 ->
            canvas.preview(
                word(), Stage.of(1 + random.nextInt(40), 1 + random.nextInt(40), List.of(node())));
        case 3 -> canvas.buttons(word(), buttons());
        default -> canvas.note(word(), word(), Colour.TEXT);
      }
    }
    switch (random.nextInt(8)) {
      case 0 -> canvas.follow(new Point(number(), number()));
      case 1 -> canvas.keepWhole();
      case 2, 3 -> canvas.prompt(word());
      case 4, 5 -> canvas.banner(word(), word(), Colour.BAD);
      default -> canvas.allowZoom();
    }
    Frame.Builder frame = Frame.of(word(), canvas.scene()).corner(word()).message(word());
    frame.typed(word(), random.nextInt(300)).bannerButtons(buttons());
    frame.focus(
        new Highlight(random.nextBoolean() ? box() : null, random.nextBoolean() ? "b1" : null));
    frame.hints(List.of(new Hint(word(), word(), "a"), new Hint("Q", "quit", "quit")));
    if (random.nextInt(3) == 0) {
      List<Menu.Row> rows =
          Stream.generate(() -> new Menu.Row(word(), word(), Colour.MUTED, word()))
              .limit(random.nextInt(30))
              .toList();
      frame.menu(
          new Menu(
              random.nextBoolean() ? Menu.Place.OVER : Menu.Place.BESIDE,
              word(),
              word(),
              rows,
              random.nextInt(32) - 1));
    }
    if (random.nextInt(3) == 0) {
      frame.seekBar(new SeekBar(number() / 20, word(), "seek"));
    }
    return frame.build();
  }

  private Node node() {
    return switch (random.nextInt(8)) {
      case 0 -> Shape.rect(box(), Colour.RED).rounded(number()).fadingTo(Colour.BLUE.alpha(0.5));
      case 1 -> Shape.oval(box(), Colour.GREEN).outline(number());
      case 2 -> Shape.star(box(), Colour.YELLOW);
      case 3 ->
          Shape.line(
              number(),
              2,
              number(),
              random.nextBoolean() ? 2 : number(),
              number() / 50,
              Colour.TEXT);
      case 4 -> Sprite.block(Colour.CYAN).or(Glyphs.of(Colour.TEXT, word(), word())).at(box());
      case 5 -> Text.of(word(), box(), Colour.TEXT);
      case 6 -> Shape.rect(box(), Colour.LINE).outline(0.05);
      default -> Bitmap.of(box(), List.of("a.", ".a"), Map.of('a', Colour.PINK));
    };
  }

  private List<Button> buttons() {
    return IntStream.range(0, random.nextInt(6)).mapToObj(i -> Button.of(word(), "b" + i)).toList();
  }

  private Box box() {
    return new Box(number(), number(), number(), number());
  }

  private double number() {
    return random.nextInt(12) == 0 ? ODD[random.nextInt(ODD.length)] : random.nextDouble(20);
  }

  private String word() {
    return WORDS[random.nextInt(WORDS.length)];
  }
}
