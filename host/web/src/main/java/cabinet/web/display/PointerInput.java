package cabinet.web.display;

import cabinet.api.render.Input;
import cabinet.api.render.Input.Gesture;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Translates the mouse and touches into input. A finger's press waits until it is clear whether it
 * is a tap, a drag, a scroll of a menu, or a long press, which stands for a right click.
 */
final class PointerInput {
  private static final int LONG_PRESS_MILLIS = 450;

  /** How far a finger may stray and still tap, in CSS pixels. */
  private static final int SLACK = 10;

  /** How far a wheel or a finger goes for one step, in CSS pixels. */
  private static final int NOTCH = 50;

  private enum Touch {
    NONE,
    UNDECIDED,
    DRAGGING,
    SCROLLING,
    SPENT
  }

  private final CanvasView view;
  private final Consumer<Input> sink;
  private final BooleanSupplier hasMenu;
  private final Runnable tapped;
  private Touch touch = Touch.NONE;
  private int finger;
  private int startX;
  private int startY;
  private int longPress;
  private boolean mouseIsDown;
  private double wheel;

  PointerInput(CanvasView view, Consumer<Input> sink, BooleanSupplier hasMenu, Runnable tapped) {
    this.view = view;
    this.sink = sink;
    this.hasMenu = hasMenu;
    this.tapped = tapped;
  }

  void listen() {
    HTMLElement canvas = view.element();
    for (String type :
        List.of("pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave")) {
      canvas.addEventListener(type, (Dom.PointerEvent event) -> on(event));
    }
    canvas.addEventListener("wheel", (WheelEvent event) -> turn(event));
    canvas.addEventListener("contextmenu", event -> event.preventDefault());
    // Otherwise the click that follows a tap would take the focus, and the keyboard would go.
    canvas.addEventListener("touchend", event -> event.preventDefault());
  }

  private void on(Dom.PointerEvent event) {
    if (event.getType().equals("pointerdown")) {
      Dom.capturePointer(view.element(), event.getPointerId());
    }
    if (!event.getPointerType().equals("touch")) {
      mouse(event);
    } else if (event.getType().equals("pointerdown") && touch == Touch.NONE) {
      begin(event);
    } else if (event.getPointerId() == finger && touch != Touch.NONE) {
      if (event.getType().equals("pointermove")) {
        move(event);
      } else {
        end(event);
      }
    }
  }

  private void mouse(Dom.PointerEvent event) {
    switch (event.getType()) {
      case "pointerdown" -> {
        mouseIsDown = event.getButton() == MouseEvent.LEFT_BUTTON;
        if (event.getButton() != MouseEvent.MIDDLE_BUTTON) {
          send(mouseIsDown ? Gesture.PRESS : Gesture.SECOND_PRESS, event);
        }
      }
      case "pointermove" -> send(mouseIsDown ? Gesture.DRAG : Gesture.MOVE, event);
      case "pointerleave" -> leave();
      default -> {
        if (mouseIsDown) {
          mouseIsDown = false;
          send(Gesture.RELEASE, event);
        }
      }
    }
  }

  private void begin(Dom.PointerEvent event) {
    touch = Touch.UNDECIDED;
    finger = event.getPointerId();
    startX = event.getClientX();
    startY = event.getClientY();
    longPress =
        Window.setTimeout(
            () -> {
              touch = Touch.SPENT;
              sink.accept(view.pointer(Gesture.SECOND_PRESS, startX, startY));
            },
            LONG_PRESS_MILLIS);
  }

  private void move(Dom.PointerEvent event) {
    int down = event.getClientY() - startY;
    if (touch == Touch.UNDECIDED
        && Math.max(Math.abs(event.getClientX() - startX), Math.abs(down)) > SLACK) {
      Window.clearTimeout(longPress);
      touch = hasMenu.getAsBoolean() ? Touch.SCROLLING : Touch.DRAGGING;
      if (touch == Touch.DRAGGING) {
        sink.accept(view.pointer(Gesture.PRESS, startX, startY));
      }
    }
    if (touch == Touch.DRAGGING) {
      send(Gesture.DRAG, event);
    } else if (touch == Touch.SCROLLING && Math.abs(down) >= NOTCH) {
      startY = event.getClientY();
      send(down > 0 ? Gesture.WHEEL_UP : Gesture.WHEEL_DOWN, event);
    }
  }

  private void end(Dom.PointerEvent event) {
    Window.clearTimeout(longPress);
    boolean isTap = touch == Touch.UNDECIDED && event.getType().equals("pointerup");
    if (isTap) {
      sink.accept(view.pointer(Gesture.PRESS, startX, startY));
    }
    if (isTap || touch == Touch.DRAGGING) {
      send(Gesture.RELEASE, event);
    }
    touch = Touch.NONE;
    leave();
    if (isTap) {
      tapped.run();
    }
  }

  private void turn(WheelEvent event) {
    if (event.getCtrlKey()) {
      return;
    }
    event.preventDefault();
    wheel += event.getDeltaY() * (event.getDeltaMode() == WheelEvent.DOM_DELTA_PIXEL ? 1 : NOTCH);
    if (Math.abs(wheel) >= NOTCH) {
      send(wheel < 0 ? Gesture.WHEEL_UP : Gesture.WHEEL_DOWN, event);
      wheel = 0;
    }
  }

  private void leave() {
    sink.accept(new Input.Pointer(Gesture.MOVE, null, null));
  }

  private void send(Gesture gesture, MouseEvent event) {
    sink.accept(view.pointer(gesture, event.getClientX(), event.getClientY()));
  }
}
