package cabinet.host.lookup;

import cabinet.api.BadInput;
import cabinet.api.render.Display;
import cabinet.api.render.Format;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Surroundings;
import cabinet.api.render.Unavailable;
import cabinet.engine.facts.Suggestions;
import cabinet.host.plugins.RendererEntry;
import cabinet.host.process.Failure;
import cabinet.host.process.Host;
import cabinet.host.storage.Settings;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Chooses among the installed renderers. */
public final class Renderers {
  public static final String AUTO = "auto";

  /** The size of {@code --png} pictures. */
  public static final int PICTURE_WIDTH = 960;

  public static final int PICTURE_HEIGHT = 680;

  /** The order in which they are tried: all that the host knows of any renderer. */
  private static final List<String> ORDER = List.of("awt", "console", "plain");

  private final Host host;

  public Renderers(Host host) {
    this.host = host;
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
  public String chosen(@Nullable String given) {
    String id = given == null ? host.settings().renderer() : given;
    if (choices().contains(id)) {
      return id;
    }
    BadInput unknown = Suggestions.unknown("renderer", id, choices());
    if (given != null) {
      throw unknown;
    }
    host.settings().reject(Settings.RENDERER, String.valueOf(unknown.getMessage()));
    return AUTO;
  }

  /** Begins to build the layer of the renderer that is tried first, while the activity starts. */
  public void preload(String id) {
    List<RendererEntry> entries = inOrder(id.equals(AUTO) ? ORDER : List.of(id));
    if (!entries.isEmpty()) {
      entries.get(0).preload();
    }
  }

  /**
   * Opens a display. A terminal that cannot be had gives way to lines.
   *
   * @throws Failure if none opens
   */
  public Display open(String id, Surroundings around) {
    boolean auto = id.equals(AUTO);
    boolean stepsDown = id.equals(ORDER.get(1));
    List<String> wanted = auto ? ORDER : stepsDown ? ORDER.subList(1, 3) : List.of(id);
    List<String> reasons = new ArrayList<>();
    for (RendererEntry entry : inOrder(wanted)) {
      try {
        if (auto || wanted.contains(entry.id())) {
          Display display = entry.load().open(around);
          if (stepsDown && !reasons.isEmpty()) {
            host.streams().complain(reasons.get(0) + " Using " + entry.id() + ".");
          }
          if (display.isLive() && !entry.id().equals(ORDER.get(0))) {
            host.log().holdBack();
          }
          return display;
        }
      } catch (Unavailable | BadInput e) {
        reasons.add(cannotOpen(entry, String.valueOf(e.getMessage())));
      } catch (RuntimeException | LinkageError e) {
        host.log().trace(e);
        reasons.add(cannotOpen(entry, e.toString()));
      }
    }
    throw new Failure(reasons.isEmpty() ? "no renderer is installed" : String.join(" ", reasons));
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
    for (RendererEntry entry : inOrder(ORDER)) {
      Optional<byte[]> picture = entry.load().capture(frame, format, width, height);
      if (picture.isPresent()) {
        return picture.get();
      }
    }
    throw new Failure("no installed renderer can make a picture in the format " + format);
  }

  /** Returns every renderer, with the ones that are named first. */
  private List<RendererEntry> inOrder(List<String> first) {
    List<RendererEntry> rest = new ArrayList<>(host.catalogue().renderers());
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

  /** Returns the surroundings of this process, which put input in a queue. */
  public Surroundings surroundings(Queue<? super Input> inbox) {
    return new Surroundings() {
      @Override
      public InputStream in() {
        return host.streams().in();
      }

      @Override
      public OutputStream out() {
        return host.streams().out();
      }

      @Override
      public Map<String, String> environment() {
        return Host.environment();
      }

      @Override
      public boolean isTerminal() {
        return host.streams().areTerminal();
      }

      @Override
      public Path cache() {
        return host.folders().cache();
      }

      @Override
      public void send(Input input) {
        inbox.add(input);
      }
    };
  }
}
