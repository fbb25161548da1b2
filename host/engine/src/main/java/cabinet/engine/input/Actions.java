package cabinet.engine.input;

import cabinet.engine.run.Source;

/** Where the actions that input gives rise to are sent. */
public interface Actions {
  void act(Source source, String action);
}
