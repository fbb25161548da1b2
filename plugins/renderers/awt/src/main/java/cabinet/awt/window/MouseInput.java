package cabinet.awt.window;

import cabinet.api.render.Input;
import cabinet.api.render.Input.Gesture;
import cabinet.api.render.Surroundings;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;

/** Translates AWT mouse events into input. */
final class MouseInput extends MouseAdapter {
  private final Surroundings around;
  private final PaintLoop painter;
  private boolean dragging;

  MouseInput(Surroundings around, PaintLoop painter) {
    this.around = around;
    this.painter = painter;
  }

  @Override
  public void mousePressed(MouseEvent event) {
    // With no window manager, a click is the only way to regain the keyboard focus.
    event.getComponent().requestFocus();
    if (event.getButton() == MouseEvent.BUTTON3 || event.isPopupTrigger()) {
      send(Gesture.SECOND_PRESS, event);
    } else if (event.getButton() == MouseEvent.BUTTON1) {
      dragging = true;
      send(Gesture.PRESS, event);
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    if (dragging && event.getButton() == MouseEvent.BUTTON1) {
      dragging = false;
      send(Gesture.RELEASE, event);
    }
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    send(Gesture.MOVE, event);
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    send(dragging ? Gesture.DRAG : Gesture.MOVE, event);
  }

  @Override
  public void mouseExited(MouseEvent event) {
    if (!dragging) {
      around.send(new Input.Pointer(Gesture.MOVE, null, null));
    }
  }

  @Override
  public void mouseWheelMoved(MouseWheelEvent event) {
    int notches = event.getWheelRotation();
    for (int i = 0; i < Math.abs(notches); i++) {
      send(notches < 0 ? Gesture.WHEEL_UP : Gesture.WHEEL_DOWN, event);
    }
  }

  private void send(Gesture gesture, MouseEvent event) {
    around.send(painter.pointer(gesture, event.getX(), event.getY()));
  }
}
