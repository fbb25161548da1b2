package cabinet.awt.window;

import cabinet.api.render.Display;
import cabinet.api.render.Surroundings;
import cabinet.api.render.Unavailable;
import cabinet.awt.paint.Face;
import java.awt.AWTError;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Toolkit;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Starts the toolkit, and puts each way that it can fail into words. */
public final class Desktop {
  private static final String OTHERWISE = ", or use --renderer=console";

  private Desktop() {}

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
      // Font's classes start before the second thread does, so the two cannot deadlock over them.
      Font.decode(null);
      FutureTask<Double> fonts = new FutureTask<>(new FontTrial());
      Thread thread = new Thread(fonts, "cabinet-fonts");
      thread.setDaemon(true);
      thread.start();
      Toolkit.getDefaultToolkit();
      return fonts;
    } catch (HeadlessException | UnsatisfiedLinkError e) {
      throw new Unavailable(
          "this Java is headless and cannot open windows. Run a full Java without"
              + " -Djava.awt.headless"
              + OTHERWISE);
    } catch (AWTError | LinkageError e) {
      String name = around.environment().getOrDefault("DISPLAY", "");
      throw new Unavailable(
          "cannot connect to the display '" + name + "'. Check DISPLAY" + OTHERWISE);
    }
  }

  private static void await(FutureTask<Double> fonts) throws Unavailable {
    try {
      fonts.get();
    } catch (ExecutionException e) {
      throw new Unavailable(
          "Java finds no fonts. Install fontconfig and a font such as DejaVu Sans" + OTHERWISE);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Unavailable("opening the window was interrupted");
    }
  }

  private static final class FontTrial implements Callable<Double> {
    @Override
    public Double call() {
      return Face.SYSTEM.width("Cabinet");
    }
  }
}
