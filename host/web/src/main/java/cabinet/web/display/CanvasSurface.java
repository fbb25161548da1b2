package cabinet.web.display;

import cabinet.awt.paint.BitmapRowMark;
import cabinet.awt.paint.Path;
import cabinet.awt.paint.RectMark;
import cabinet.awt.paint.Rectangle;
import cabinet.awt.paint.Surface;
import cabinet.awt.paint.TextCache;
import cabinet.awt.paint.Texture;
import cabinet.awt.paint.TextureMark;
import java.util.Map;
import java.util.WeakHashMap;
import org.teavm.jso.canvas.CanvasGradient;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.Uint8ClampedArray;

/** The back end that paints marks on an HTML canvas. */
final class CanvasSurface implements Surface, Path.Pen {
  private final HTMLCanvasElement canvas;
  private final CanvasRenderingContext2D context;
  private final TextCache labels = new TextCache();
  private final Map<Texture, HTMLCanvasElement> textures = new WeakHashMap<>();
  private Rectangle clip;

  /** Clipping a canvas is slow, so that is done only for a path that the clip may cut. */
  private boolean clipped;

  CanvasSurface(HTMLCanvasElement canvas) {
    this.canvas = canvas;
    context = (CanvasRenderingContext2D) canvas.getContext("2d");
    context.setLineCap("round");
    context.setLineJoin("round");
    Dom.smooth(context, false);
    clip = new Rectangle(canvas.getWidth(), canvas.getHeight());
  }

  @Override
  public void clip(Rectangle area) {
    clip = area;
    if (clipped) {
      context.restore();
      clipped = false;
    }
  }

  private void applyClip() {
    if (!clipped) {
      clipped = true;
      context.save();
      context.beginPath();
      context.rect(clip.x, clip.y, clip.width, clip.height);
      context.clip();
    }
  }

  @Override
  public void colour(int argb) {
    String css = Dom.css(argb);
    context.setFillStyle(css);
    context.setStrokeStyle(css);
  }

  @Override
  public void gradient(Rectangle box, int top, int bottom) {
    CanvasGradient gradient = context.createLinearGradient(0, box.y, 0, box.bottom());
    gradient.addColorStop(0, Dom.css(top));
    gradient.addColorStop(1, Dom.css(bottom));
    context.setFillStyle(gradient);
    context.setStrokeStyle(gradient);
  }

  @Override
  public void fill(Path path) {
    trace(path);
    context.fill();
  }

  @Override
  public void stroke(Path path, double width) {
    trace(path);
    // A canvas ignores a width of zero, which in Java 2D is the thinnest line.
    context.setLineWidth(width > 0 ? width : 0.125);
    context.stroke();
  }

  private void trace(Path path) {
    applyClip();
    context.beginPath();
    path.trace(this);
  }

  @Override
  public void systemText(String text, boolean bold, double size, double x, int baseline) {
    applyClip();
    context.setFont(CanvasFont.css(bold, size));
    context.fillText(text, x, baseline);
  }

  @Override
  public void rect(RectMark mark) {
    Rectangle box = mark.box();
    if (mark.top() == mark.bottom()) {
      colour(mark.top());
    } else {
      gradient(box, mark.top(), mark.bottom());
    }
    int rim = (int) Math.ceil(Math.max(mark.radius(), mark.stroke()));
    boolean missesCorners = box.grown(-rim, 0).contains(clip) || box.grown(0, -rim).contains(clip);
    if (mark.stroke() == 0 && missesCorners) {
      context.fillRect(clip.x, clip.y, clip.width, clip.height);
    } else if (!box.grown(-rim, -rim).contains(clip)) {
      if (!clip.contains(box)) {
        applyClip();
      }
      context.beginPath();
      outline(box, mark.radius(), true);
      Rectangle hole = box.grown(-mark.stroke(), -mark.stroke());
      if (mark.stroke() > 0 && !hole.isEmpty()) {
        outline(hole, Math.max(0, mark.radius() - mark.stroke()), false);
      }
      context.fill();
    }
  }

  /** Adds a rounded rectangle to the path. One that runs the other way round cuts a hole. */
  private void outline(Rectangle box, double radius, boolean clockwise) {
    int first = clockwise ? box.right() : box.x;
    int second = clockwise ? box.x : box.right();
    context.moveTo(box.x + box.width / 2.0, box.y);
    context.arcTo(first, box.y, first, box.bottom(), radius);
    context.arcTo(first, box.bottom(), second, box.bottom(), radius);
    context.arcTo(second, box.bottom(), second, box.y, radius);
    context.arcTo(second, box.y, first, box.y, radius);
    context.closePath();
  }

  @Override
  public void bitmapRow(BitmapRowMark mark) {
    int start = clip.x;
    int argb = colourAt(mark, start);
    for (int x = start + 1; x <= clip.right(); x++) {
      int next = x < clip.right() ? colourAt(mark, x) : ~argb;
      if (next != argb) {
        context.setFillStyle(Dom.css(argb));
        context.fillRect(start, clip.y, x - start, clip.height);
        start = x;
        argb = next;
      }
    }
  }

  private static int colourAt(BitmapRowMark mark, int x) {
    double across = (x - mark.place().x + 0.5) / mark.place().width;
    return mark.inks().argb(mark.codes().charAt((int) (across * mark.codes().length())));
  }

  @Override
  public void texture(TextureMark mark) {
    HTMLCanvasElement image = textures.computeIfAbsent(mark.texture(), CanvasSurface::upload);
    Rectangle place = mark.place();
    if (!clip.contains(mark.bounds())) {
      applyClip();
    }
    if (mark.degrees() == 0) {
      context.drawImage(image, place.x, place.y, place.width, place.height);
      return;
    }
    context.translate(place.x + place.width / 2.0, place.y + place.height / 2.0);
    context.scale(place.width / mark.aspect(), place.height);
    context.rotate(Math.toRadians(mark.degrees()));
    context.drawImage(image, -mark.aspect() / 2, -0.5, mark.aspect(), 1);
    context.setTransform(1, 0, 0, 1, 0, 0);
  }

  /** A texture is premultiplied, and image data is not. */
  private static HTMLCanvasElement upload(Texture texture) {
    ImageData data = new ImageData(texture.width, texture.height);
    Uint8ClampedArray bytes = data.getData();
    for (int i = 0; i < texture.pixels.length; i++) {
      int alpha = texture.pixels[i] >>> 24;
      for (int channel = 0; channel < 3 && alpha > 0; channel++) {
        bytes.set(4 * i + channel, (texture.pixels[i] >> (16 - 8 * channel) & 0xFF) * 0xFF / alpha);
      }
      bytes.set(4 * i + 3, alpha);
    }
    HTMLCanvasElement image = Dom.newCanvas(texture.width, texture.height);
    ((CanvasRenderingContext2D) image.getContext("2d")).putImageData(data, 0, 0);
    return image;
  }

  @Override
  public Surface layer(int width, int height) {
    return new CanvasSurface(Dom.newCanvas(width, height));
  }

  @Override
  public void copy(Surface layer, int x, int y) {
    HTMLCanvasElement from = ((CanvasSurface) layer).canvas;
    context.drawImage(
        from,
        clip.x - x,
        clip.y - y,
        clip.width,
        clip.height,
        clip.x,
        clip.y,
        clip.width,
        clip.height);
  }

  @Override
  public TextCache labels() {
    return labels;
  }

  @Override
  public void moveTo(double x, double y) {
    context.moveTo(x, y);
  }

  @Override
  public void lineTo(double x, double y) {
    context.lineTo(x, y);
  }

  @Override
  public void curveTo(double x1, double y1, double x2, double y2, double x, double y) {
    context.bezierCurveTo(x1, y1, x2, y2, x, y);
  }

  @Override
  public void close() {
    context.closePath();
  }
}
