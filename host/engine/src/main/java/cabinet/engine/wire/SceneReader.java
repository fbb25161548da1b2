package cabinet.engine.wire;

import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Node;
import cabinet.api.scene.Point;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Target;
import cabinet.api.scene.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the scenes that a {@link SceneWriter} wrote, in the same order. */
public final class SceneReader {
  /** So many pixels of a bitmap count as one item against a message's limit. */
  private static final int PIXELS_PER_ITEM = 16;

  private List<Object> previous = new ArrayList<>();
  private List<Object> present = new ArrayList<>();

  public Scene scene(WireReader in) throws IOException {
    previous = present;
    present = new ArrayList<>();
    Canvas canvas = new Canvas();
    try {
      copy(stage(in), canvas);
      canvas.title(in.text());
      canvas.status(in.text());
      for (String line : in.texts()) {
        canvas.describe(line);
      }
      for (int left = in.count(); left > 0; left--) {
        card(in, canvas);
      }
      if (in.flag()) {
        String label = in.text();
        if (in.flag()) {
          canvas.secretPrompt(label);
        } else {
          canvas.prompt(label);
        }
      }
      if (in.flag()) {
        canvas.banner(in.text(), in.text(), colour(in));
      }
    } catch (IllegalArgumentException e) {
      throw WireReader.malformed("a scene in which " + e.getMessage());
    }
    return canvas.scene();
  }

  private Stage stage(WireReader in) throws IOException {
    double width = in.decimal();
    double height = in.decimal();
    Stage.Fit fit = in.constant(Stage.Fit.values());
    Point followed = new Point(in.decimal(), in.decimal());
    List<Node> nodes = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      nodes.add(node(in));
    }
    Stage stage = Stage.of(width, height, nodes);
    if (fit == Stage.Fit.SHRINK) {
      return stage;
    }
    Canvas canvas = new Canvas();
    copy(stage, canvas);
    fit(canvas, fit, followed);
    return canvas.scene().stage();
  }

  private static void copy(Stage stage, Canvas canvas) {
    canvas.stage(stage.width(), stage.height());
    fit(canvas, stage.fit(), stage.followed());
    for (Node node : stage.nodes()) {
      canvas.add(node);
    }
  }

  private static void fit(Canvas canvas, Stage.Fit fit, Point followed) {
    if (fit != Stage.Fit.SHRINK) {
      canvas.follow(followed);
    }
    if (fit == Stage.Fit.WHOLE) {
      canvas.keepWhole();
    } else if (fit == Stage.Fit.ZOOM) {
      canvas.allowZoom();
    }
  }

  private Node node(WireReader in) throws IOException {
    return switch (in.constant(SceneWriter.Part.values())) {
      case SHAPE -> shape(in);
      case TILE -> {
        Box box = box(in);
        yield shared(Sprite.class, in).at(box).named(in.text(), in.integer());
      }
      case TEXT -> {
        Text text = Text.of(in.text(), box(in), colour(in));
        Text aligned = text.aligned(in.constant(Text.Align.values()));
        yield in.flag() ? aligned.bold() : aligned;
      }
      case BITMAP -> bitmap(in);
      case TARGET -> target(in);
      default -> throw WireReader.malformed("a card on the stage");
    };
  }

  /** Reads a sprite or a bitmap row, or a reference to one. Each use counts against the limit. */
  private <T> T shared(Class<T> type, WireReader in) throws IOException {
    int reference = (int) in.number(-previous.size(), present.size());
    Object value;
    if (reference == 0) {
      value = type == Sprite.class ? sprite(in) : in.text();
    } else {
      value = reference > 0 ? present.get(reference - 1) : previous.get(-reference - 1);
    }
    if (reference <= 0) {
      present.add(value);
    }
    if (!type.isInstance(value)) {
      throw WireReader.malformed("a reference to the wrong kind of thing");
    }
    in.spend(
        value instanceof Sprite sprite
            ? weight(sprite)
            : ((String) value).length() / PIXELS_PER_ITEM);
    return type.cast(value);
  }

  private static long weight(Sprite sprite) {
    long weight = sprite.shapes().size();
    for (Shape shape : sprite.shapes()) {
      weight += shape.points().size() / PIXELS_PER_ITEM;
    }
    for (Glyphs glyphs : sprite.glyphs()) {
      for (String row : glyphs.rows()) {
        weight += 1 + row.length() / PIXELS_PER_ITEM;
      }
    }
    return weight;
  }

  private Bitmap bitmap(WireReader in) throws IOException {
    Box box = box(in);
    List<String> rows = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      rows.add(shared(String.class, in));
    }
    Map<Character, Colour> palette = new HashMap<>();
    for (int left = in.count(); left > 0; left--) {
      palette.put((char) in.number(), colour(in));
    }
    return Bitmap.of(box, rows, palette);
  }

  private static Target target(WireReader in) throws IOException {
    Target.Kind kind = in.constant(Target.Kind.values());
    Box box = box(in);
    int rows = in.integer();
    int cols = in.integer();
    int value = in.integer();
    Target target =
        kind == Target.Kind.SLIDER || value != 0
            ? Target.slider(box, value, cols - 1, in.text(), in.text())
            : Target.grid(box, rows, cols, in.text(), in.text());
    return (kind == Target.Kind.DRAG ? target.draggable() : target).orRightClick(in.text());
  }

  private static Sprite sprite(WireReader in) throws IOException {
    double width = in.decimal();
    double height = in.decimal();
    List<Shape> shapes = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      shapes.add(shape(in));
    }
    Sprite sprite = Sprite.of(width, height, shapes);
    for (long left = in.number(0, 256); left > 0; left--) {
      Glyphs glyphs = Glyphs.of(colour(in), in.texts().toArray(new String[0]));
      glyphs = glyphs.plain(in.texts().toArray(new String[0]));
      glyphs = in.flag() ? glyphs.repeated() : glyphs;
      sprite = sprite.or(in.flag() ? glyphs.on(colour(in)) : glyphs);
    }
    return sprite;
  }

  private static Shape shape(WireReader in) throws IOException {
    Shape.Kind kind = in.constant(Shape.Kind.values());
    Colour colour = colour(in);
    Shape shape =
        switch (kind) {
          case RECT -> Shape.rect(box(in), colour);
          case OVAL -> Shape.oval(box(in), colour);
          case LINE -> Shape.line(points(in), 0, colour);
          case POLYGON -> Shape.polygon(points(in), colour);
        };
    return shape.rounded(in.decimal()).outline(in.decimal()).fadingTo(colour(in));
  }

  private static List<Point> points(WireReader in) throws IOException {
    List<Point> points = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      points.add(new Point(in.decimal(), in.decimal()));
    }
    if (points.isEmpty()) {
      throw WireReader.malformed("a line with no points");
    }
    return points;
  }

  private void card(WireReader in, Canvas canvas) throws IOException {
    String label = in.text();
    switch (in.constant(SceneWriter.Part.values())) {
      case FIGURE -> canvas.figure(label, in.text(), colour(in));
      case METER -> canvas.meter(label, in.decimal(), in.text(), colour(in));
      case PREVIEW -> canvas.preview(label, stage(in));
      case NOTE -> canvas.note(label, in.text(), colour(in));
      case BUTTONS -> {
        List<Button> buttons = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
          Button button = Button.of(in.text(), in.text()).selected(in.flag());
          buttons.add(in.flag() ? button.swatch(colour(in)) : button);
        }
        canvas.buttons(label, buttons);
      }
      default -> throw WireReader.malformed("a node in the panel");
    }
  }

  static Effect effect(WireReader in) throws IOException {
    return new Effect(in.constant(Effect.Kind.values()), box(in), colour(in));
  }

  private static Box box(WireReader in) throws IOException {
    return new Box(in.decimal(), in.decimal(), in.decimal(), in.decimal());
  }

  private static Colour colour(WireReader in) throws IOException {
    int base = (int) in.number(-SceneWriter.ROLES.size(), 0xFFFFFF);
    Colour colour = base < 0 ? SceneWriter.ROLES.get(-1 - base) : Colour.rgb(base);
    return colour.lighter(in.decimal()).alpha(in.decimal());
  }
}
