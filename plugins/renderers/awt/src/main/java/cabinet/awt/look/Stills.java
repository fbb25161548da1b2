package cabinet.awt.look;

import cabinet.api.render.Frame;
import cabinet.awt.paint.Picture;

/** Pictures of frames, with no window. Each depends on its frame alone. */
public final class Stills {
  private final Composer composer = new Composer();
  private final Picture picture = new Picture();

  /** Creates one. Keep it for a series of frames, which then share their work. */
  public Stills() {}

  /** Returns a frame as a PNG file, with the effects that it begins a third of the way through. */
  public byte[] png(Frame frame, int width, int height) {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException("a picture cannot be " + width + " by " + height);
    }
    composer.forget();
    composer.play(frame.effects(), 0);
    Layout layout = composer.compose(frame, width, height, 1, Effects.MILLIS / 3);
    picture.show(layout.marks(), width, height);
    return picture.png();
  }
}
