package cabinet.awt.window;

import cabinet.api.render.Display;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Surroundings;
import cabinet.api.scene.Colour;
import cabinet.awt.look.Composer;
import cabinet.awt.look.Logo;
import cabinet.awt.raster.FrameBuffer;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.EventQueue;
import java.awt.GraphicsDevice;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * The display's window. It stays hidden until the first frame, so that it never shows a wrong title
 * or colour.
 */
final class GameWindow extends WindowAdapter implements Display {
  private static final double MOST_OF_SCREEN = 0.92;

  private final Surroundings around;
  private final java.awt.Frame window = new java.awt.Frame();
  private final WindowCanvas screen = new WindowCanvas();
  private final PaintLoop painter;
  private final KeyInput keyboard;
  private final AtomicReference<@Nullable Frame> pendingFrame = new AtomicReference<>();
  private final AtomicBoolean closed = new AtomicBoolean();

  /** The screen that the window has taken, if it has. Only the event dispatch thread uses this. */
  private @Nullable GraphicsDevice taken;

  GameWindow(Surroundings around) {
    this.around = around;
    painter = new PaintLoop(screen, around);
    keyboard = new KeyInput(around);
    MouseInput mouse = new MouseInput(around, painter);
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
    if (pendingFrame.getAndSet(frame) == null) {
      EventQueue.invokeLater(this::updateDecorations);
    }
  }

  /** Gives the window the newest frame's title, colour, cursor and size. */
  private void updateDecorations() {
    Frame frame = pendingFrame.getAndSet(null);
    if (frame == null || closed.get()) {
      return;
    }
    if (!frame.title().equals(window.getTitle())) {
      window.setTitle(frame.title());
    }
    Color background = new Color(frame.theme().argb(Colour.BACKGROUND));
    if (!background.equals(window.getBackground())) {
      window.setBackground(background);
      screen.setBackground(background);
    }
    boolean onTarget = frame.hover().box() != null || frame.hover().action() != null;
    int cursor = onTarget ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR;
    if (screen.getCursor().getType() != cursor) {
      screen.setCursor(Cursor.getPredefinedCursor(cursor));
    }
    if (!window.isVisible()) {
      window.setVisible(true);
      screen.requestFocus();
      window.setIconImages(List.of(icon(24), icon(48), icon(96)));
    }
    if (frame.isFullScreen() != (taken != null)) {
      toggleFullScreen();
    }
  }

  private void toggleFullScreen() {
    if (taken == null) {
      taken = window.getGraphicsConfiguration().getDevice();
      decorate(false);
      taken.setFullScreenWindow(window);
    } else {
      taken.setFullScreenWindow(null);
      taken = null;
      decorate(true);
    }
    screen.requestFocus();
  }

  /**
   * Windows keeps the title bar of a full-screen window, and that can only be changed while the
   * window is disposed. Other systems remove it themselves.
   */
  private void decorate(boolean decorated) {
    if (System.getProperty("os.name", "").startsWith("Windows")) {
      window.dispose();
      window.setUndecorated(!decorated);
      window.setVisible(true);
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

  /**
   * Closes without blocking, because in a shutdown hook the event dispatch thread may never
   * respond.
   */
  @Override
  public void close() {
    if (!closed.getAndSet(true)) {
      painter.stop();
      window.removeWindowFocusListener(this);
      EventQueue.invokeLater(window::dispose);
    }
  }

  private static BufferedImage icon(int side) {
    return FrameBuffer.icon(Logo.icon(side), side);
  }
}
