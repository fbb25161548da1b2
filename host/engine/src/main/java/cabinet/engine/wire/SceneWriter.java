package cabinet.engine.wire;

import cabinet.api.media.Image;
import cabinet.api.scene.Banner;
import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Card;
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
import cabinet.api.scene.Tile;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Writes the scenes of one connection. Sprites, images and bitmap rows are numbered in generations
 * of one scene or more. One that this generation or the one before has already sent is written as a
 * reference, so an edit to a large picture costs one row.
 */
public final class SceneWriter {
  /** The kinds of node and of card, as they are numbered on the wire. */
  enum Part {
    SHAPE,
    TILE,
    TEXT,
    BITMAP,
    TARGET,
    FIGURE,
    METER,
    PREVIEW,
    BUTTONS,
    NOTE
  }

  /** The theme's colours, as they are numbered on the wire. */
  static final List<Colour> ROLES =
      List.of(
          Colour.BACKGROUND,
          Colour.STAGE,
          Colour.SURFACE,
          Colour.LINE,
          Colour.TEXT,
          Colour.MUTED,
          Colour.ACCENT,
          Colour.GOOD,
          Colour.BAD,
          Colour.RED,
          Colour.ORANGE,
          Colour.YELLOW,
          Colour.GREEN,
          Colour.CYAN,
          Colour.BLUE,
          Colour.PURPLE,
          Colour.MAGENTA,
          Colour.PINK,
          Colour.BROWN);

  private static final Map<String, Integer> ROLE_NUMBERS = new HashMap<>();

  static {
    for (Colour role : ROLES) {
      ROLE_NUMBERS.put(role.role().orElseThrow(), -1 - ROLE_NUMBERS.size());
    }
  }

  private final boolean withGlyphs;
  private Map<Object, Integer> previous = new HashMap<>();
  private Map<Object, Integer> present = new HashMap<>();

  /** The numbers of this scene's objects and the last one's, since a sprite is slow to compare. */
  private IdentityHashMap<Object, Integer> met = new IdentityHashMap<>();

  private IdentityHashMap<Object, Integer> metBefore = new IdentityHashMap<>();

  public SceneWriter() {
    this(true);
  }

  private SceneWriter(boolean withGlyphs) {
    this.withGlyphs = withGlyphs;
  }

  /** Returns a writer that leaves out the forms of sprites that only a terminal draws. */
  public static SceneWriter withoutGlyphs() {
    return new SceneWriter(false);
  }

  /** Writes a scene as a generation of its own. */
  public void scene(Scene scene, WireWriter out) {
    startGeneration();
    sceneInGeneration(scene, out);
  }

  /** Starts the numbering again. What the last generation that was sent had is still not resent. */
  public void startGeneration() {
    present = new HashMap<>();
    met.clear();
  }

  /** Writes a scene in which whatever this generation has already numbered keeps its number. */
  public void sceneInGeneration(Scene scene, WireWriter out) {
    metBefore = met;
    met = new IdentityHashMap<>();
    stage(scene.stage(), out);
    out.text(scene.title()).text(scene.status()).texts(scene.description());
    out.number(scene.panel().size());
    for (Card card : scene.panel()) {
      card(card, out);
    }
    out.flag(scene.prompt().isPresent());
    if (scene.prompt().isPresent()) {
      out.text(scene.prompt().get().label()).flag(scene.prompt().get().masked());
      out.text(scene.cancelAction());
    }
    out.flag(scene.banner().isPresent());
    if (scene.banner().isPresent()) {
      Banner banner = scene.banner().get();
      colour(banner.colour(), out.text(banner.title()).text(banner.detail()));
    }
  }

  /** Notes that this generation has been sent, so that the next may refer to it. */
  public void sent() {
    previous = present;
  }

  /**
   * Writes a value's number in this generation. At its first use, its number in the generation
   * before follows, or else 0. Returns whether the value itself must follow that.
   */
  private boolean isNew(Object value, WireWriter out) {
    Integer known = met.get(value);
    if (known == null) {
      known = metBefore.get(value);
      known = known != null ? known : present.putIfAbsent(value, present.size() + 1);
      met.put(value, known != null ? known : Integer.valueOf(present.size()));
    }
    if (known != null) {
      out.number(known);
      return false;
    }
    int before = previous.getOrDefault(value, 0);
    out.number(present.size()).column(Column.SHARED).number(before);
    return before == 0;
  }

  private void sharedSprite(Sprite sprite, WireWriter out) {
    Image image = sprite.image().orElse(null);
    out.flag(image != null);
    if (image != null && isNew(image, out)) {
      image(image, out.column(Column.SHARED));
    }
    if (isNew(sprite, out)) {
      sprite(sprite, out.column(Column.SHARED));
    }
  }

  public void stage(Stage stage, WireWriter out) {
    out.decimal(stage.width()).decimal(stage.height()).constant(stage.fit());
    out.decimal(stage.followed().x()).decimal(stage.followed().y());
    out.flag(stage.fillsWindow()).flag(stage.camera().isPresent());
    if (stage.camera().isPresent()) {
      out.decimal(stage.camera().get().x()).decimal(stage.camera().get().y());
    }
    out.decimal(stage.pixelsPerUnit());
    nodes(stage.nodes(), out);
  }

  private void nodes(List<Node> nodes, WireWriter out) {
    out.number(nodes.size());
    for (Node node : nodes) {
      node(node, out);
    }
  }

  private void node(Node node, WireWriter out) {
    if (node instanceof Shape shape) {
      shape(shape, out.constant(Part.SHAPE));
    } else if (node instanceof Tile tile) {
      box(tile.box(), out.constant(Part.TILE));
      sharedSprite(tile.sprite(), out);
      out.column(Column.NAME).text(tile.name());
      out.number(tile.glideMillis());
    } else if (node instanceof Text text) {
      box(text.box(), out.constant(Part.TEXT).text(text.text()));
      colour(text.colour(), out);
      out.constant(text.align()).flag(text.isBold());
    } else if (node instanceof Bitmap bitmap) {
      bitmap(bitmap, out.constant(Part.BITMAP));
    } else if (node instanceof Target target) {
      box(target.box(), out.constant(Part.TARGET).constant(target.kind()));
      out.number(target.rows()).number(target.cols()).number(target.value());
      out.text(target.label()).text(target.action()).text(target.secondAction());
      out.flag(target.isDisabled()).flag(target.isDestination()).flag(target.isMovable());
      if (target.isMovable()) {
        nodes(target.carried(), out);
      }
    }
  }

  private void bitmap(Bitmap bitmap, WireWriter out) {
    box(bitmap.box(), out);
    out.number(bitmap.rows().size());
    for (String row : bitmap.rows()) {
      if (isNew(row, out)) {
        out.column(Column.SHARED).text(row);
      }
    }
    out.number(bitmap.palette().size());
    for (Map.Entry<Character, Colour> entry : bitmap.palette().entrySet()) {
      colour(entry.getValue(), out.number(entry.getKey()));
    }
  }

  private static void image(Image image, WireWriter out) {
    ByteBuffer pixels = ByteBuffer.allocate(image.width() * image.height() * Integer.BYTES);
    for (int y = 0; y < image.height(); y++) {
      for (int x = 0; x < image.width(); x++) {
        pixels.putInt(image.argb(x, y));
      }
    }
    out.number(image.width()).number(image.height()).bytes(pixels.array());
  }

  private void sprite(Sprite sprite, WireWriter out) {
    if (sprite.image().isPresent()) {
      out.decimal(sprite.angle());
    } else {
      out.decimal(sprite.width()).decimal(sprite.height()).number(sprite.shapes().size());
      for (Shape shape : sprite.shapes()) {
        shape(shape, out);
      }
    }
    List<Glyphs> forms = withGlyphs ? sprite.glyphs() : List.of();
    out.number(forms.size());
    for (Glyphs glyphs : forms) {
      colour(glyphs.ink(), out);
      out.texts(glyphs.rows()).texts(glyphs.plainRows()).flag(glyphs.repeats());
      optionalColour(glyphs.paper(), out);
    }
  }

  private static void shape(Shape shape, WireWriter out) {
    colour(shape.colour(), out.constant(shape.kind()));
    if (shape.points().isEmpty()) {
      box(shape.box(), out);
    } else {
      out.number(shape.points().size());
      for (Point point : shape.points()) {
        out.decimal(point.x()).decimal(point.y());
      }
    }
    colour(shape.bottomColour(), out.decimal(shape.radius()).decimal(shape.stroke()));
  }

  private void card(Card card, WireWriter out) {
    out.text(card.label());
    if (card instanceof Card.Figure figure) {
      colour(figure.colour(), out.constant(Part.FIGURE).text(figure.text()));
    } else if (card instanceof Card.Meter meter) {
      colour(meter.colour(), out.constant(Part.METER).decimal(meter.share()).text(meter.text()));
    } else if (card instanceof Card.Preview preview) {
      stage(preview.stage(), out.constant(Part.PREVIEW));
    } else if (card instanceof Card.Buttons group) {
      buttons(group.buttons(), out.constant(Part.BUTTONS));
    } else if (card instanceof Card.Note note) {
      colour(note.colour(), out.constant(Part.NOTE).text(note.text()));
    }
  }

  public void buttons(List<Button> buttons, WireWriter out) {
    out.number(buttons.size());
    for (Button button : buttons) {
      out.text(button.label()).text(button.action()).flag(button.isSelected());
      optionalColour(button.swatch(), out);
      out.flag(button.icon().isPresent());
      if (button.icon().isPresent()) {
        sharedSprite(button.icon().get(), out);
      }
    }
  }

  public static void effect(Effect effect, WireWriter out) {
    box(effect.box(), out.constant(effect.kind()));
    colour(effect.colour(), out);
  }

  public static void box(Box box, WireWriter out) {
    out.column(Column.X).decimal(box.x());
    out.column(Column.Y).decimal(box.y());
    out.decimal(box.width()).decimal(box.height());
  }

  private static void optionalColour(Optional<Colour> colour, WireWriter out) {
    out.flag(colour.isPresent());
    if (colour.isPresent()) {
      colour(colour.get(), out);
    }
  }

  /** An exact colour is its RGB value, and the nth of the theme's is -n. */
  public static void colour(Colour colour, WireWriter out) {
    Integer role = ROLE_NUMBERS.get(colour.role().orElse(""));
    out.number(role != null ? role : colour.base().argb(Map.of()) & 0xFFFFFF);
    out.decimal(colour.shade()).decimal(colour.opacity());
  }
}
