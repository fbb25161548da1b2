package cabinet.system.plugins;

import cabinet.api.BadInput;
import cabinet.api.render.Display;
import cabinet.api.render.Format;
import cabinet.api.render.Frame;
import cabinet.api.render.Renderer;
import cabinet.api.render.Surroundings;
import cabinet.api.render.Unavailable;
import cabinet.engine.text.Suggestions;
import cabinet.match.profile.Settings;
import cabinet.system.os.Failure;
import cabinet.system.os.Log;
import cabinet.system.os.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses among the installed renderers. */
public final class Renderers {
  public static final String AUTO = "auto";

  /** The size of {@code --png} pictures. */
  public static final int PICTURE_WIDTH = 960;

  public static final int PICTURE_HEIGHT = 680;

  private static final String WINDOW = "awt";
  private static final String TERMINAL = "console";
  private static final String LINES = "plain";

  /** The order in which {@code auto} tries them. Any others follow. */
  private static final List<String> ORDER = List.of(WINDOW, TERMINAL, LINES);

  private final InstalledPlugins plugins;
  private final Streams streams;
  private final Log log;

  public Renderers(InstalledPlugins plugins, Streams streams, Log log) {
    this.plugins = plugins;
    this.streams = streams;
    this.log = log;
  }

  public static boolean readsStandardInput(String id) {
    return id.equals(TERMINAL) || id.equals(LINES);
  }

  /** Returns {@code auto} and then each renderer's id. */
  public List<String> choices() {
    List<String> ids = new ArrayList<>(List.of(AUTO));
    for (RendererEntry entry : inOrder(ORDER)) {
      ids.add(entry.id());
    }
    return ids;
  }

  /**
   * Returns the renderer that the command line or else the settings ask for.
   *
   * @throws BadInput if the command line names an unknown one
   */
  public String chosen(@Nullable String given, Settings settings) {
    String id = given == null ? settings.renderer() : given;
    if (choices().contains(id)) {
      return id;
    }
    BadInput unknown = Suggestions.unknown("renderer", id, choices());
    if (given != null) {
      throw unknown;
    }
    settings.reject(Settings.RENDERER, String.valueOf(unknown.getMessage()));
    return AUTO;
  }

  /** Begins to build the layer of the renderer that is tried first, while the activity starts. */
  public void preload(String id) {
    List<RendererEntry> entries = inOrder(id.equals(AUTO) ? ORDER : List.of(id));
    if (!entries.isEmpty() && (entries.get(0).isAccepted() || entries.get(0).id().equals(id))) {
      entries.get(0).preload();
    }
    boolean inTerminal =
        id.equals(TERMINAL) || (id.equals(AUTO) && System.getenv("DISPLAY") == null);
    if (inTerminal && streams.areTerminal()) {
      new StartLogging().start();
    }
  }

  /**
   * JLine asks for a logger before it loads its native library, and so the first frame would wait
   * some 15 ms for Java's logging to start. This starts it while a core is idle.
   */
  private static final class StartLogging extends Thread {
    StartLogging() {
      super("cabinet-start-logging");
      setDaemon(true);
    }

    @Override
    public void run() {
      var unused = System.getLogger("org.jline");
    }
  }

  /**
   * Opens a display. The terminal's renderer falls back to the plain one when there is no terminal.
   *
   * @throws Failure if none opens
   */
  public Display open(String id, Surroundings around) {
    boolean auto = id.equals(AUTO);
    boolean fallsBack = id.equals(TERMINAL);
    List<String> wanted = auto ? ORDER : fallsBack ? List.of(TERMINAL, LINES) : List.of(id);
    List<String> reasons = new ArrayList<>();
    for (RendererEntry entry : auto ? unnamed() : inOrder(wanted)) {
      try {
        if (auto || wanted.contains(entry.id())) {
          Display display = entry.load().open(around);
          if (fallsBack && !reasons.isEmpty()) {
            streams.printError(reasons.get(0) + " Using " + entry.id() + ".");
          }
          if (display.isLive() && !entry.id().equals(WINDOW)) {
            log.holdBack();
          }
          return display;
        }
      } catch (Unavailable | BadInput e) {
        reasons.add(cannotOpen(entry, String.valueOf(e.getMessage())));
      } catch (RuntimeException | LinkageError e) {
        log.trace(e);
        reasons.add(cannotOpen(entry, e.toString()));
      }
    }
    throw new Failure(reasons.isEmpty() ? "no renderer is installed" : String.join(" ", reasons));
  }

  /**
   * Returns the renderer for a terminal.
   *
   * @throws Failure if there is none
   */
  public Renderer terminal() {
    for (RendererEntry entry : unnamed()) {
      if (entry.id().equals(TERMINAL)) {
        return entry.load();
      }
    }
    throw new Failure("the " + TERMINAL + " renderer is not installed");
  }

  private static String cannotOpen(RendererEntry entry, String why) {
    return "the " + entry.id() + " renderer cannot open: " + why + (why.endsWith(".") ? "" : ".");
  }

  /**
   * Returns a picture from the first renderer that can make one in a format.
   *
   * @throws Failure if none can
   */
  public byte[] capture(Frame frame, Format format, int width, int height) {
    for (RendererEntry entry : unnamed()) {
      Optional<byte[]> picture = entry.load().capture(frame, format, width, height);
      if (picture.isPresent()) {
        return picture.get();
      }
    }
    throw new Failure("no installed renderer can make a picture in the format " + format);
  }

  /** Returns the window's picture as {@code 0xRRGGBB}, row by row, as {@link #capture} would. */
  public int[] pixels(Frame frame, int width, int height) {
    for (RendererEntry entry : unnamed()) {
      Optional<int[]> pixels = entry.load().pixels(frame, width, height);
      if (pixels.isPresent()) {
        return pixels.get();
      }
    }
    throw new Failure("no installed renderer can make a picture");
  }

  /**
   * Returns the renderers to try when none is named. Another person's runs with the user's rights,
   * so it comes last, and only if it is the one that is left.
   */
  private List<RendererEntry> unnamed() {
    List<RendererEntry> accepted = new ArrayList<>();
    List<RendererEntry> others = new ArrayList<>();
    for (RendererEntry entry : inOrder(ORDER)) {
      (entry.isAccepted() ? accepted : others).add(entry);
    }
    if (others.size() == 1) {
      accepted.addAll(others);
    }
    return accepted;
  }

  /** Returns every renderer, with the ones that are named first. */
  private List<RendererEntry> inOrder(List<String> first) {
    List<RendererEntry> rest = new ArrayList<>(plugins.catalogue().renderers());
    List<RendererEntry> ordered = new ArrayList<>();
    for (String id : first) {
      for (RendererEntry entry : rest) {
        if (entry.id().equals(id)) {
          ordered.add(entry);
        }
      }
    }
    rest.removeAll(ordered);
    ordered.addAll(rest);
    return ordered;
  }
}
