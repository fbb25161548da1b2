package cabinet.api.scene;

import cabinet.api.media.Image;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A small picture in two forms: shapes or an image for a window, and glyphs for a terminal. Keep it
 * in a constant, since renderers cache it, and place it with {@link #at}.
 *
 * <pre>{@code
 * static final Sprite COIN =
 *     Sprite.of(Shape.oval(0.1, 0.1, 0.8, 0.8, Colour.YELLOW)).or(Glyphs.of(Colour.YELLOW, "()"));
 * }</pre>
 *
 * <p>A terminal uses the largest glyph form that fits the tile's cells, and draws the picture in
 * blocks if there is none.
 */
public final class Sprite extends Value {
  private final double width;
  private final double height;
  private final List<Shape> shapes;
  private final List<Glyphs> glyphs;

  private final @Nullable Image image;
  private final double angle;

  /** The image in shapes, made when a renderer first asks. Two threads may each make it. */
  private volatile @Nullable List<Shape> imageShapes;

  private Sprite(
      double width,
      double height,
      List<Shape> shapes,
      List<Glyphs> glyphs,
      @Nullable Image image,
      double angle) {
    this.image = image;
    this.angle = angle;
    this.width = width;
    this.height = height;
    this.shapes = List.copyOf(shapes);
    this.glyphs = List.copyOf(glyphs);
  }

  /** Returns a picture whose shapes lie in a square from 0 to 1. */
  public static Sprite of(Shape... shapes) {
    return of(1, 1, List.of(shapes));
  }

  /** Returns a picture whose shapes lie in a frame of this size. */
  public static Sprite of(double width, double height, List<Shape> shapes) {
    return new Sprite(width, height, shapes, List.of(), null, 0);
  }

  /**
   * Returns a picture of an image, whose frame has one unit to a pixel.
   *
   * @since 1.1
   */
  public static Sprite of(Image image) {
    return new Sprite(image.width(), image.height(), List.of(), List.of(), image, 0);
  }

  /**
   * Cuts an image into sprites of a size in pixels, and returns them in reading order.
   *
   * @since 1.1
   */
  public static List<Sprite> sheet(Image image, int width, int height) {
    if (width < 1 || height < 1 || image.width() % width != 0 || image.height() % height != 0) {
      throw new IllegalArgumentException(
          image + " cannot be cut into sprites of " + width + " by " + height);
    }
    List<Sprite> sprites = new ArrayList<>();
    for (int y = 0; y < image.height(); y += height) {
      for (int x = 0; x < image.width(); x += width) {
        sprites.add(of(image.part(x, y, width, height)));
      }
    }
    return List.copyOf(sprites);
  }

  /** Returns a rounded, bevelled block: the piece that grid games are made of. */
  public static Sprite block(Colour colour) {
    return of(
            Shape.rect(0.04, 0.04, 0.92, 0.92, colour.darker(0.32)).rounded(0.18),
            Shape.rect(0.04, 0.04, 0.92, 0.82, colour.lighter(0.16)).fadingTo(colour).rounded(0.18),
            Shape.rect(0.17, 0.13, 0.66, 0.13, Colour.WHITE.alpha(0.3)).rounded(0.065))
        .or(Glyphs.of(colour, "  ").on(colour).plain("[]").repeated());
  }

  /** Returns it with one more glyph form. */
  public Sprite or(Glyphs form) {
    List<Glyphs> forms = new ArrayList<>(glyphs);
    forms.add(form);
    return new Sprite(width, height, shapes, forms, image, angle);
  }

  /** Returns it turned clockwise, frame and all. The glyphs stay as they are. */
  public Sprite turned(int quarterTurns) {
    if (Math.floorMod(quarterTurns, 4) == 0) {
      return this;
    }
    List<Shape> turned = new ArrayList<>();
    for (Shape shape : shapes) {
      turned.add(shape.turned(height));
    }
    double turnedWidth = height;
    double turnedHeight = width;
    Image pixels = image == null ? null : Images.turned(image);
    return new Sprite(turnedWidth, turnedHeight, turned, glyphs, pixels, angle)
        .turned(quarterTurns - 1);
  }

  /**
   * Returns it rotated clockwise about the centre of its frame, which its corners may then reach
   * out of. The glyphs stay as they are.
   *
   * @since 1.1
   */
  public Sprite rotated(double degrees) {
    if (!Double.isFinite(degrees)) {
      throw new IllegalArgumentException("a sprite cannot be rotated by " + degrees + " degrees");
    }
    double total = image == null ? 0 : (angle + degrees) % 360;
    return new Sprite(width, height, rotated(shapes, degrees), glyphs, image, total);
  }

  private List<Shape> rotated(List<Shape> upright, double degrees) {
    Point centre = new Point(width / 2, height / 2);
    List<Shape> rotated = new ArrayList<>();
    for (Shape shape : upright) {
      rotated.add(shape.rotated(degrees, centre));
    }
    return List.copyOf(rotated);
  }

  /**
   * Returns it with left and right swapped. The glyphs stay as they are.
   *
   * @since 1.1
   */
  public Sprite flipped() {
    List<Shape> flipped = new ArrayList<>();
    for (Shape shape : shapes) {
      flipped.add(shape.flipped(width));
    }
    Image pixels = image == null ? null : Images.flipped(image);
    return new Sprite(width, height, flipped, glyphs, pixels, 0 - angle);
  }

  /** Returns a node that shows it stretched over a box. */
  public Tile at(Box box) {
    return new Tile(this, box, "", 0);
  }

  /** Returns the width of the frame that its shapes lie in. */
  public double width() {
    return width;
  }

  /** Returns the height of the frame that its shapes lie in. */
  public double height() {
    return height;
  }

  /**
   * Returns its shapes, from back to front. For an {@link #image} they are a coarse copy of it, for
   * a renderer that knows no images.
   */
  public List<Shape> shapes() {
    if (image == null) {
      return shapes;
    }
    List<Shape> made = imageShapes;
    if (made == null) {
      made = rotated(Images.shapes(image), angle);
      imageShapes = made;
    }
    return made;
  }

  /**
   * Returns the image that fills its frame, which a renderer draws in place of the shapes.
   *
   * @since 1.1
   */
  public Optional<Image> image() {
    return Optional.ofNullable(image);
  }

  /**
   * Returns the degrees by which its {@link #image} is rotated clockwise about its centre.
   *
   * @since 1.1
   */
  public double angle() {
    return angle;
  }

  /** Returns its glyph forms. */
  public List<Glyphs> glyphs() {
    return glyphs;
  }

  @Override
  @Nullable Object[] parts() {
    return new @Nullable Object[] {width, height, shapes, glyphs, image, angle};
  }
}
