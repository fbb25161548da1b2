package cabinet.system.plugins;

import cabinet.api.Activity;
import cabinet.api.media.Speaker;
import cabinet.api.render.Renderer;
import java.util.Locale;

/** The kinds of thing that a plugin may provide. */
public enum Service {
  ACTIVITY(Activity.class),
  RENDERER(Renderer.class),
  SPEAKER(Speaker.class);

  private final Class<?> type;

  Service(Class<?> type) {
    this.type = type;
  }

  /** Returns the interface that its providers implement. */
  public Class<?> type() {
    return type;
  }

  /** Returns what a message calls one. */
  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Asks a provider for its id. */
  String idOf(Object provider) {
    if (this == ACTIVITY) {
      return ((Activity) provider).info().id();
    }
    return this == RENDERER ? ((Renderer) provider).id() : ((Speaker) provider).id();
  }
}
