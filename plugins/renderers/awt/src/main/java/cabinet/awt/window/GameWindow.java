package cabinet.awt.window;

import cabinet.api.render.Display;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Surroundings;
import cabinet.api.scene.Colour;
import cabinet.awt.look.Composer;
import cabinet.awt.look.Emblem;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.EventQueue;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One window. It appears with its first frame, so that it never has a wrong title or colour. */
final class GameWindow extends WindowAdapter implements Display {
  private static final double MOST_OF_SCREEN = 0.92;

  private final Surroundings around;
  private final java.awt.Frame window = new java.awt.Frame();
  private final Screen screen = new Screen();
  private final Painter painter = new Painter(screen);
  private final Keyboard keyboard;
  private final AtomicReference<@Nullable Frame> undressed = new AtomicReference<>();
  private final AtomicBoolean closed = new AtomicBoolean();

  GameWindow(Surroundings around) {
    this.around = around;
    keyboard = new Keyboard(around);
    Mouse mouse = new Mouse(around, painter);
    screen.onExposure(painter);
    screen.addKeyListener(keyboard);
    screen.addMouseListener(mouse);
    screen.addMouseMotionListener(mouse);
    screen.addMouseWheelListener(mouse);
    window.add(screen);
    window.addKeyListener(keyboard);
    window.setFocusTraversalKeysEnabled(false);
    window.addWindowListener(this);
    window.addWindowFocusListener(this);

    Rectangle desk = window.getGraphicsConfiguration().getBounds();
    screen.setSize(
        Math.min(Composer.WIDTH, (int) (desk.width * MOST_OF_SCREEN)),
        Math.min(Composer.HEIGHT, (int) (desk.height * MOST_OF_SCREEN)));
    window.pack();
    window.setLocation(
        desk.x + (desk.width - window.getWidth()) / 2,
        desk.y + (desk.height - window.getHeight()) / 2);
    painter.start();
  }

  @Override
  public void show(Frame frame) {
    keyboard.acceptPaste(frame.scene().prompt().isPresent());
    painter.show(frame);
    if (undressed.getAndSet(frame) == null) {
      EventQueue.invokeLater(this::dress);
    }
  }

  /** Gives the window the newest frame's title, colour and cursor. */
  private void dress() {
    Frame frame = undressed.getAndSet(null);
    if (frame == null || closed.get()) {
      return;
    }
    if (!frame.title().equals(window.getTitle())) {
      window.setTitle(frame.title());
    }
    Color ground = new Color(frame.theme().argb(Colour.BACKGROUND));
    if (!ground.equals(window.getBackground())) {
      window.setBackground(ground);
      screen.setBackground(ground);
    }
    boolean onTarget = frame.hover().box() != null || frame.hover().action() != null;
    int cursor = onTarget ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR;
    if (screen.getCursor().getType() != cursor) {
      screen.setCursor(Cursor.getPredefinedCursor(cursor));
    }
    if (!window.isVisible()) {
      window.setVisible(true);
      screen.requestFocus();
      window.setIconImages(List.of(Emblem.icon(24), Emblem.icon(48), Emblem.icon(96)));
    }
  }

  @Override
  public void windowGainedFocus(WindowEvent event) {
    screen.requestFocusInWindow();
  }

  @Override
  public void windowLostFocus(WindowEvent event) {
    keyboard.forgetHeldKeys();
    around.send(Input.Notice.AWAY);
  }

  @Override
  public void windowIconified(WindowEvent event) {
    windowLostFocus(event);
  }

  @Override
  public void windowClosing(WindowEvent event) {
    around.send(Input.Notice.CLOSED);
  }

  /** Waits for nothing: in a shutdown hook, the event thread may never answer. */
  @Override
  public void close() {
    if (!closed.getAndSet(true)) {
      painter.stop();
      window.removeWindowFocusListener(this);
      EventQueue.invokeLater(window::dispose);
    }
  }
}
