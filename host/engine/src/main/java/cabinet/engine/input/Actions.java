package cabinet.engine.input;

import cabinet.engine.run.ActionOrigin;

/**
 * Takes what a player's input gives rise to. The activity's actions and the host's commands have
 * separate methods, so that nothing which an activity draws can give the host a command.
 */
public interface Actions {
  void act(ActionOrigin origin, String action);

  /**
   * Takes what the player typed at a prompt. A button's {@code enter} action does not come here.
   */
  default void answer(String text) {
    act(ActionOrigin.PERSON, "enter " + text);
  }

  void command(HostCommand command);
}
