package cabinet.api.render;

import java.util.Optional;

/**
 * A way to show frames and take input: the service that a renderer plugin provides. Creating one
 * and asking its id must be cheap, and load no toolkit.
 */
public interface Renderer {
  /** Returns its name for {@code --renderer}. */
  String id();

  /**
   * Opens a display, which sends input to the surroundings until it is closed.
   *
   * @throws Unavailable if it cannot open here
   */
  Display open(Surroundings around) throws Unavailable;

  /**
   * Says why it could not open here, without showing anything, or nothing if it could. {@code
   * cabinet doctor} prints this.
   */
  default Optional<String> obstacle(Surroundings around) {
    return Optional.empty();
  }

  /** Returns a still picture of a frame, with no display, if it can make one in this format. */
  default Optional<byte[]> capture(Frame frame, Format format, int width, int height) {
    return Optional.empty();
  }

  /**
   * Returns the picture that {@link Format#PNG} would hold, without encoding it, if this renderer
   * can make one. The array belongs to the caller, and has {@code width * height} colours of the
   * form {@code 0xRRGGBB}, row by row from the top left.
   *
   * @since 1.1
   */
  default Optional<int[]> pixels(Frame frame, int width, int height) {
    return Optional.empty();
  }
}
