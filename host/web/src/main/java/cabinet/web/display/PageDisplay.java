package cabinet.web.display;

import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Theme;
import cabinet.api.scene.Colour;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.css.CSSStyleDeclaration;
import org.teavm.jso.dom.html.HTMLDocument;

/**
 * The whole page as a display. It asks for a frame whenever one may be due, at most once a refresh.
 */
public final class PageDisplay {
  /** Whoever supplies the frames and takes the input. */
  public interface Owner {
    void take(Input input);

    /** Returns the frame to show, or null if it is still the last one. */
    @Nullable Frame nextFrame();

    /** Returns the label of each key that has a touch button. */
    Map<String, String> buttons();
  }

  private final Owner owner;
  private final CanvasView view = new CanvasView();
  private final Announcer announcer = new Announcer();
  private final TouchPad pad;
  private final PhoneKeyboard keyboard;
  private final boolean measuring = Location.current().getHash().contains("measure");
  private @Nullable Frame frame;
  private boolean requested;
  private int columns = 1;

  public PageDisplay(Owner owner) {
    this.owner = owner;
    keyboard = new PhoneKeyboard(owner::take);
    pad = new TouchPad(owner::take, keyboard);
    KeyInput.listen(owner::take);
    PointerInput pointer = new PointerInput(view, owner::take, this::hasMenu, this::tapped);
    pointer.listen();
    Dom.onResize(view.element(), this::paint);
    // A phone's keyboard covers part of the page without making the page any smaller.
    Dom.viewport().addEventListener("resize", event -> fitViewport());
    Window.current().addEventListener("blur", event -> owner.take(Input.Notice.AWAY));
    HTMLDocument.current().addEventListener("visibilitychange", event -> hiddenOrShown());
  }

  public boolean isTouch() {
    return pad.isInUse();
  }

  /** Has the number of columns told afresh, as a new connection needs. */
  public void forgetColumns() {
    columns = 0;
  }

  private boolean hasMenu() {
    return frame != null && frame.menu().isPresent();
  }

  /** A phone shows its keyboard only in answer to a tap, so a prompt must be known of at once. */
  private void tapped() {
    pad.touched();
    paint();
    keyboard.tapped();
  }

  private static void fitViewport() {
    Dom.byId("page").getStyle().setProperty("height", Dom.visibleHeight() + "px");
  }

  /** A hidden page gets no refreshes, and yet its sound must stop. */
  private void hiddenOrShown() {
    if (Dom.isHidden()) {
      owner.take(Input.Notice.AWAY);
    }
    paint();
  }

  /** Asks for a frame at the next refresh. */
  public void invalidate() {
    if (!requested) {
      requested = true;
      Window.requestAnimationFrame(
          time -> {
            requested = false;
            paint();
          });
    }
  }

  /** Shows the newest frame now. */
  public void paint() {
    double began = Performance.now();
    Frame last = frame;
    Frame next = owner.nextFrame();
    if (next != null) {
      frame = next;
      showAround(next, last);
    }
    if (frame == null) {
      return;
    }
    view.paint(frame, next != null);
    if (view.columns() > 0 && view.columns() != columns) {
      columns = view.columns();
      owner.take(new Input.Columns(columns));
    }
    if (view.isMoving()) {
      invalidate();
    }
    if (last == null) {
      Dom.mark("cabinet-first-frame");
    } else if (measuring) {
      Dom.measure("cabinet-frame", began);
    }
  }

  /** Brings all but the canvas up to date. */
  private void showAround(Frame next, @Nullable Frame last) {
    if (last == null || !last.title().equals(next.title())) {
      HTMLDocument.current().setTitle(next.title());
    }
    if (last == null || !last.theme().equals(next.theme())) {
      useTheme(next.theme());
    }
    if (last != null && last.isFullScreen() != next.isFullScreen()) {
      Dom.fullScreen(next.isFullScreen());
    }
    pad.show(owner.buttons());
    keyboard.want(next.scene().prompt().isPresent() && next.menu().isEmpty());
    announcer.show(next);
  }

  private static void useTheme(Theme theme) {
    CSSStyleDeclaration style = HTMLDocument.current().getDocumentElement().getStyle();
    for (Colour colour :
        List.of(Colour.BACKGROUND, Colour.SURFACE, Colour.LINE, Colour.TEXT, Colour.ACCENT)) {
      style.setProperty("--" + colour.role().orElseThrow(), Dom.css(theme.argb(colour)));
    }
  }

  /** Has the browser save a picture of a frame. The next refresh paints over it. */
  public void downloadPicture(Frame still, String name) {
    view.paint(still, false);
    Dom.download(view.element().toDataURL("image/png"), name);
  }
}
