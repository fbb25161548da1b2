package cabinet.web.display;

import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.awt.look.Composer;
import cabinet.awt.look.DisplayList;
import cabinet.awt.look.PointerTracker;
import cabinet.awt.paint.Repainter;
import cabinet.awt.paint.Typeface;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.TextRectangle;

/** The canvas, with the window's look on it at the screen's own density. */
final class CanvasView {
  private final HTMLCanvasElement canvas = (HTMLCanvasElement) Dom.byId("screen");
  private final Composer composer = new Composer();
  private final PointerTracker tracker = new PointerTracker();
  private DisplayList shown = new DisplayList();
  private @Nullable Repainter repainter;
  private double density = 1;

  CanvasView() {
    Typeface.fallBackOn(new CanvasFont());
  }

  HTMLCanvasElement element() {
    return canvas;
  }

  void paint(Frame frame, boolean isNew) {
    density = Window.current().getDevicePixelRatio();
    int width = Math.max(1, (int) Math.round(canvas.getClientWidth() * density));
    int height = Math.max(1, (int) Math.round(canvas.getClientHeight() * density));
    Repainter painter = repainter;
    if (painter == null || !painter.hasSize(width, height)) {
      canvas.setWidth(width);
      canvas.setHeight(height);
      painter = new Repainter(new CanvasSurface(canvas), width, height);
      repainter = painter;
    }
    double now = Performance.now();
    if (isNew) {
      composer.play(frame.effects(), now);
    }
    shown = composer.compose(frame, width, height, density, now);
    painter.show(shown.marks());
  }

  boolean isMoving() {
    return composer.isMoving();
  }

  /** Returns how many posters stand side by side, or 0 if the frame has none. */
  int columns() {
    return shown.columns();
  }

  /** Hit-tests a gesture at a place in the page against the frame that was painted last. */
  Input.Pointer pointer(Input.Gesture gesture, int pageX, int pageY) {
    TextRectangle box = canvas.getBoundingClientRect();
    int x = (int) Math.floor((pageX - box.getLeft() + 0.5) * density);
    int y = (int) Math.floor((pageY - box.getTop() + 0.5) * density);
    return tracker.pointer(shown, gesture, x, y);
  }
}
