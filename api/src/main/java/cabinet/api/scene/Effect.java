package cabinet.api.scene;

/**
 * A brief answer to an event, which the renderer animates by itself.
 *
 * @param kind what it looks like
 * @param box where on the stage it happens
 * @param colour its colour
 */
public record Effect(Kind kind, Box box, Colour colour) {
  /** What an effect looks like. */
  public enum Kind {
    /** The box lights up and fades. */
    FLASH,
    /** Something bursts from the box. */
    POP
  }

  /** Returns a flash of a box. */
  public static Effect flash(Box box, Colour colour) {
    return new Effect(Kind.FLASH, box, colour);
  }

  /** Returns a burst from a box. */
  public static Effect pop(Box box, Colour colour) {
    return new Effect(Kind.POP, box, colour);
  }
}
