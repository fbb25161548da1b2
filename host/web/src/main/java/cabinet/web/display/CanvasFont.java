package cabinet.web.display;

import cabinet.awt.paint.SystemFont;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** The browser's sans-serif font. */
final class CanvasFont implements SystemFont {
  private static final int MEASURED_AT = 64;

  private final CanvasRenderingContext2D context =
      (CanvasRenderingContext2D) Dom.newCanvas(1, 1).getContext("2d");

  static String css(boolean bold, double size) {
    return (bold ? "bold " : "") + size + "px sans-serif";
  }

  @Override
  public boolean exists() {
    return true;
  }

  /** Unicode keeps Hebrew, Arabic and their neighbours together, in two ranges. */
  @Override
  public boolean reorders(String text) {
    return text.chars().anyMatch(c -> (c >= 0x590 && c < 0x900) || (c >= 0xFB1D && c < 0xFE00));
  }

  @Override
  public double width(String text, boolean bold) {
    context.setFont(css(bold, MEASURED_AT));
    return context.measureText(text).getWidth() / MEASURED_AT;
  }
}
