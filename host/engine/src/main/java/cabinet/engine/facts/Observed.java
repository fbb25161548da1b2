package cabinet.engine.facts;

import cabinet.api.scene.Scene;

/** Whatever an expectation is about. It is asked only for the part that the expectation needs. */
public interface Observed {
  FactSheet facts();

  Scene scene();

  /** Returns the title that stands unless the scene has its own. */
  String title();
}
