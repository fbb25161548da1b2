package cabinet.api.scene;

/** A {@link Sprite} in its place on the stage. */
public final class Tile extends Value implements Node {
  private static final int GLIDE_MILLIS = 80;

  private final Sprite sprite;
  private final Box box;
  private final String name;
  private final int glideMillis;

  Tile(Sprite sprite, Box box, String name, int glideMillis) {
    this.sprite = sprite;
    this.box = box;
    this.name = name;
    this.glideMillis = glideMillis;
  }

  /**
   * Returns it with a name. When the tile of that name stands elsewhere in the next scene, a window
   * glides it there. One that moves in every frame is left to move by itself.
   */
  public Tile named(String name) {
    return named(name, GLIDE_MILLIS);
  }

  /** Returns it with a name and the time that a glide takes, at an even speed. */
  public Tile named(String name, int glideMillis) {
    return new Tile(sprite, box, name, glideMillis);
  }

  /** Returns its picture. */
  public Sprite sprite() {
    return sprite;
  }

  @Override
  public Box box() {
    return box;
  }

  /** Returns its name, which is empty if it does not glide. */
  public String name() {
    return name;
  }

  /** Returns the time that a glide takes. */
  public int glideMillis() {
    return glideMillis;
  }

  @Override
  public Tile moved(double right, double down) {
    return new Tile(sprite, box.moved(right, down), name, glideMillis);
  }

  @Override
  Object[] parts() {
    return new Object[] {sprite, box, name, glideMillis};
  }
}
