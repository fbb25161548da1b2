package cabinet.web.display;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.file.Blob;
import org.teavm.jso.file.BlobPropertyBag;
import org.teavm.jso.file.FileList;
import org.teavm.jso.typedarrays.Int8Array;

/** The parts of a browser that TeaVM's own bindings lack, and a few short cuts. */
public final class Dom {
  private Dom() {}

  /** A mouse, pen or touch event. */
  interface PointerEvent extends MouseEvent {
    @JSProperty
    int getPointerId();

    @JSProperty
    String getPointerType();
  }

  /** Finds an element of {@code page.html}. */
  public static HTMLElement byId(String id) {
    return HTMLDocument.current().getElementById(id);
  }

  static HTMLCanvasElement newCanvas(int width, int height) {
    HTMLCanvasElement canvas = (HTMLCanvasElement) HTMLDocument.current().createElement("canvas");
    canvas.setWidth(width);
    canvas.setHeight(height);
    return canvas;
  }

  /** Returns an address for some content, which needs no network. */
  public static String addressOf(JSObject content, String type) {
    return objectUrl(new Blob(JSArray.of(content), BlobPropertyBag.create().type(type)));
  }

  /** Has the browser save a file, under the last part of a name. */
  public static void download(byte[] content, String name) {
    String address = addressOf(Int8Array.copyFromJavaArray(content), "application/octet-stream");
    download(address, name.substring(name.lastIndexOf('/') + 1));
  }

  /** Has the browser save what is at such an address. */
  static void download(String address, String name) {
    HTMLElement link = HTMLDocument.current().createElement("a");
    link.setAttribute("href", address);
    link.setAttribute("download", name);
    link.click();
  }

  /** Returns a colour of the form {@code 0xAARRGGBB} as CSS. */
  static String css(int argb) {
    String hex = Integer.toHexString(argb << 8 | argb >>> 24);
    return "#" + "00000000".substring(hex.length()) + hex;
  }

  @JSBody(params = "blob", script = "return URL.createObjectURL(blob);")
  private static native String objectUrl(Blob blob);

  @JSBody(script = "return document.hidden;")
  public static native boolean isHidden();

  @JSBody(params = "query", script = "return matchMedia(query).matches;")
  static native boolean matches(String query);

  @JSBody(
      params = {"element", "id"},
      script = "try { element.setPointerCapture(id); } catch (e) {}")
  static native void capturePointer(HTMLElement element, int id);

  @JSBody(
      params = {"element", "then"},
      script = "new ResizeObserver(then).observe(element);")
  static native void onResize(HTMLElement element, TimerHandler then);

  @JSBody(params = "event", script = "return event.clipboardData.getData('text');")
  static native String pasted(Event event);

  @JSBody(params = "event", script = "return event.dataTransfer.files;")
  public static native FileList dropped(Event event);

  @JSBody(
      params = {"context", "on"},
      script = "context.imageSmoothingEnabled = on;")
  static native void smooth(CanvasRenderingContext2D context, boolean on);

  @JSBody(script = "return visualViewport.height;")
  static native double visibleHeight();

  @JSBody(script = "return visualViewport;")
  static native EventTarget viewport();

  @JSBody(
      params = "on",
      script =
          "if (on != !!document.fullscreenElement && document.fullscreenEnabled)"
              + " (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).then(null, function() {});")
  static native void fullScreen(boolean on);

  @JSBody(params = "name", script = "performance.mark(name);")
  static native void mark(String name);

  @JSBody(
      params = {"name", "from"},
      script = "performance.measure(name, {start: from});")
  static native void measure(String name, double from);
}
