package cabinet.awt.window;

import cabinet.api.render.Display;
import cabinet.api.render.Surroundings;
import cabinet.api.render.Unavailable;
import cabinet.awt.paint.Typeface;
import java.awt.AWTError;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Toolkit;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * Initialises AWT and opens the window, turning each kind of failure into a message that names the
 * remedy.
 */
public final class WindowOpener {
  private static final String CONSOLE_ADVICE = ", or use --renderer=console";

  private WindowOpener() {}

  /** Opens a window, which appears with its first frame. */
  public static Display open(Surroundings around) throws Unavailable {
    FutureTask<Double> fonts = connect(around);
    GameWindow window = new GameWindow(around);
    try {
      await(fonts);
    } catch (Unavailable e) {
      window.close();
      throw e;
    }
    return window;
  }

  /** Fails as {@link #open} would, but makes no window. */
  public static void check(Surroundings around) throws Unavailable {
    await(connect(around));
  }

  /** Connects to the display while the fonts load, since each takes about as long. */
  private static FutureTask<Double> connect(Surroundings around) throws Unavailable {
    // Otherwise the window is wiped before each repaint, and flickers as it is resized.
    System.setProperty("sun.awt.noerasebackground", "true");
    try {
      if (GraphicsEnvironment.isHeadless()) {
        throw new HeadlessException();
      }
      // Initialise Font's classes before the second thread starts, so that the two threads cannot
      // deadlock in class initialisation.
      Font.decode(null);
      FutureTask<Double> fonts = new FutureTask<>(new FontCheck());
      Thread thread = new Thread(fonts, "cabinet-fonts");
      thread.setDaemon(true);
      thread.start();
      Toolkit.getDefaultToolkit();
      return fonts;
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

  private static void await(FutureTask<Double> fonts) throws Unavailable {
    try {
      fonts.get();
    } catch (ExecutionException e) {
      throw new Unavailable(
          "Java finds no fonts. Install fontconfig and a font such as DejaVu Sans"
              + CONSOLE_ADVICE);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Unavailable("opening the window was interrupted");
    }
  }

  private static final class FontCheck implements Callable<Double> {
    @Override
    public Double call() {
      return Typeface.SYSTEM.width("Cabinet");
    }
  }
}
