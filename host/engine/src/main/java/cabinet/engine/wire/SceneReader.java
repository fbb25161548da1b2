package cabinet.engine.wire;

import cabinet.api.media.Image;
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
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the scenes that a {@link SceneWriter} wrote, in the same order. */
public final class SceneReader {
  /** So many pixels of a bitmap count as one item against a message's limit. */
  private static final int PIXELS_PER_ITEM = 16;

  private List<Object> previous = new ArrayList<>();
  private List<Object> present = new ArrayList<>();

  public Scene scene(WireReader in) throws IOException {
    startGeneration();
    return sceneInGeneration(in);
  }

  public void startGeneration() {
    previous = present;
    present = new ArrayList<>();
  }

  public Scene sceneInGeneration(WireReader in) throws IOException {
    Canvas canvas = new Canvas();
    try {
      Stage stage = stage(in);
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
        boolean masked = in.flag();
        canvas.prompt(label, in.text());
        if (masked) {
          canvas.secretPrompt(label);
        }
      }
      if (in.flag()) {
        canvas.banner(in.text(), in.text(), colour(in));
      }
      return canvas.scene().withStage(stage);
    } catch (IllegalArgumentException e) {
      throw WireReader.malformed("a scene in which " + e.getMessage());
    }
  }

  public Stage stage(WireReader in) throws IOException {
    double width = in.decimal();
    double height = in.decimal();
    Stage.Fit fit = in.constant(Stage.Fit.values());
    Point followed = new Point(in.decimal(), in.decimal());
    boolean fillsWindow = in.flag();
    Box view = in.flag() ? new Box(in.decimal(), in.decimal(), width, height) : null;
    Stage empty = Stage.of(width, height, List.of());
    // Only a canvas makes the other kinds of stage, and it refuses sizes that a preview may have.
    if (fit != Stage.Fit.SHRINK || fillsWindow || view != null) {
      Canvas canvas = new Canvas();
      canvas.stage(width, height);
      fit(canvas, fit, followed);
      if (fillsWindow) {
        canvas.fillWindow();
      }
      if (view != null) {
        canvas.camera(view.centre(), view);
      }
      empty = canvas.scene().stage();
    }
    return empty.withPixelsPerUnit(in.decimal(), empty.followed()).withNodes(nodes(in, true));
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

  private List<Node> nodes(WireReader in, boolean withTargets) throws IOException {
    List<Node> nodes = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      SceneWriter.Part part = in.constant(SceneWriter.Part.values());
      if (part == SceneWriter.Part.TARGET && !withTargets) {
        throw WireReader.malformed("a target that carries a target");
      }
      nodes.add(node(part, in));
    }
    return nodes;
  }

  private Node node(SceneWriter.Part part, WireReader in) throws IOException {
    return switch (part) {
      case SHAPE -> shape(in);
      case TILE -> {
        Box box = box(in);
        yield sharedSprite(in).at(box).named(in.column(Column.NAME).text(), in.integer());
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

  private Sprite sharedSprite(WireReader in) throws IOException {
    Image image = in.flag() ? shared(Image.class, null, in) : null;
    return shared(Sprite.class, image, in);
  }

  /**
   * Reads a sprite, an image or a bitmap row, or a reference to one. Each use counts against the
   * limit.
   *
   * @param image the image of the sprite that is to be read, if it has one
   */
  private <T> T shared(Class<T> type, @Nullable Image image, WireReader in) throws IOException {
    int number = (int) in.number(1, present.size() + 1);
    boolean isFirstUse = number > present.size();
    if (isFirstUse) {
      WireReader shared = in.column(Column.SHARED);
      int before = (int) shared.number(0, previous.size());
      if (before > 0) {
        present.add(previous.get(before - 1));
      } else if (type == Sprite.class) {
        present.add(sprite(image, shared));
      } else {
        present.add(type == Image.class ? image(shared) : shared.text());
      }
    }
    Object value = present.get(number - 1);
    if (!type.isInstance(value)) {
      throw WireReader.malformed("a reference to the wrong kind of thing");
    }
    if (value instanceof Sprite sprite) {
      in.spend(weight(sprite));
    } else if (value instanceof String row) {
      in.spend(row.length() / PIXELS_PER_ITEM);
    } else if (value instanceof Image kept && isFirstUse) {
      // An image costs memory for as long as scenes refer to it, and nothing more for each use.
      in.spend((long) kept.width() * kept.height() / PIXELS_PER_ITEM);
    }
    return type.cast(value);
  }

  private static Image image(WireReader in) throws IOException {
    int width = in.integer();
    int height = in.integer();
    IntBuffer pixels = ByteBuffer.wrap(in.bytes()).asIntBuffer();
    int[] argb = new int[pixels.remaining()];
    pixels.get(argb);
    return Image.of(width, height, argb);
  }

  private static long weight(Sprite sprite) {
    long weight = 0;
    for (Shape shape : sprite.image().isPresent() ? List.<Shape>of() : sprite.shapes()) {
      weight += 1 + shape.points().size() / PIXELS_PER_ITEM;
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
      rows.add(shared(String.class, null, in));
    }
    Map<Character, Colour> palette = new HashMap<>();
    for (int left = in.count(); left > 0; left--) {
      palette.put((char) in.number(), colour(in));
    }
    return Bitmap.of(box, rows, palette);
  }

  private Target target(WireReader in) throws IOException {
    Target.Kind kind = in.constant(Target.Kind.values());
    Box box = box(in);
    int rows = in.integer();
    int cols = in.integer();
    int value = in.integer();
    Target target =
        kind == Target.Kind.SLIDER || value != 0
            ? Target.slider(box, value, cols - 1, in.text(), in.text())
            : Target.grid(box, rows, cols, in.text(), in.text());
    target = (kind == Target.Kind.DRAG ? target.draggable() : target).orRightClick(in.text());
    target = in.flag() ? target.disabled() : target;
    target = in.flag() ? target.destination() : target;
    return in.flag() ? target.carrying(nodes(in, false)) : target;
  }

  private static Sprite shapes(WireReader in) throws IOException {
    double width = in.decimal();
    double height = in.decimal();
    List<Shape> shapes = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      shapes.add(shape(in));
    }
    return Sprite.of(width, height, shapes);
  }

  private static Sprite sprite(@Nullable Image image, WireReader in) throws IOException {
    Sprite sprite = image == null ? shapes(in) : Sprite.of(image).rotated(in.decimal());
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
      case BUTTONS -> canvas.buttons(label, buttons(in));
      default -> throw WireReader.malformed("a node in the panel");
    }
  }

  public List<Button> buttons(WireReader in) throws IOException {
    List<Button> buttons = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      Button button = Button.of(in.text(), in.text()).selected(in.flag());
      button = in.flag() ? button.swatch(colour(in)) : button;
      buttons.add(in.flag() ? button.icon(sharedSprite(in)) : button);
    }
    return buttons;
  }

  public static Effect effect(WireReader in) throws IOException {
    return new Effect(in.constant(Effect.Kind.values()), box(in), colour(in));
  }

  public static Box box(WireReader in) throws IOException {
    return new Box(
        in.column(Column.X).decimal(), in.column(Column.Y).decimal(), in.decimal(), in.decimal());
  }

  public static Colour colour(WireReader in) throws IOException {
    int base = (int) in.number(-SceneWriter.ROLES.size(), 0xFFFFFF);
    Colour colour = base < 0 ? SceneWriter.ROLES.get(-1 - base) : Colour.rgb(base);
    return colour.lighter(in.decimal()).alpha(in.decimal());
  }
}
