package cabinet.awt.window;

import cabinet.api.render.Display;
import cabinet.api.render.Surroundings;
import cabinet.api.render.Unavailable;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Toolkit;

/**
 * Initialises AWT and opens the window, turning each kind of failure into a message that names the
 * remedy.
 */
public final class WindowOpener {
  private static final String CONSOLE_ADVICE = ", or use --renderer=console";

  private WindowOpener() {}

  /** Opens a window, which appears with its first frame. */
  public static Display open(Surroundings around) throws Unavailable {
    check(around);
    return new GameWindow(around);
  }

  /** Connects to the display, and so fails as {@link #open} would, but makes no window. */
  public static void check(Surroundings around) throws Unavailable {
    // Otherwise the window is wiped before each repaint, and flickers as it is resized.
    System.setProperty("sun.awt.noerasebackground", "true");
    // On macOS, Cmd-Q and Quit in the Dock then close the window, which saves the game. By default
    // they call System.exit. AWT reads both properties as it starts.
    System.setProperty("apple.eawt.quitStrategy", "CLOSE_ALL_WINDOWS");
    System.setProperty("apple.awt.application.name", "Cabinet");
    try {
      if (GraphicsEnvironment.isHeadless()) {
        throw new HeadlessException();
      }
      Toolkit.getDefaultToolkit();
    } catch (HeadlessException | UnsatisfiedLinkError e) {
      throw new Unavailable(
          "this Java is headless and cannot open windows. Run a full Java without"
              + " -Djava.awt.headless"
              + CONSOLE_ADVICE);
    } catch (AWTError | LinkageError e) {
      String name = around.environment().getOrDefault("DISPLAY", "");
      throw new Unavailable(
          "cannot connect to the display '" + name + "'. Check DISPLAY" + CONSOLE_ADVICE);
    }
  }
}
