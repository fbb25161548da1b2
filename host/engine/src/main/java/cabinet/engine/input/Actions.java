package cabinet.engine.input;

import cabinet.engine.run.ActionOrigin;

/**
 * Takes what a player's input gives rise to. The activity's actions and the host's commands have
 * separate methods, so that nothing which an activity draws can quit, restart or the like.
 */
public interface Actions {
  void act(ActionOrigin origin, String action);

  /**
   * Takes what the player typed at a prompt. A button's {@code enter} action does not come here.
   */
  default void answer(String text) {
    act(ActionOrigin.PERSON, "enter " + text);
  }

  /**
   * Takes the action of a button. No activity can have the actions undo and redo, and they reach
   * nothing but its own run, so these two are the only commands that a button can give.
   */
  default void press(String action) {
    if (action.equals("undo") || action.equals("redo")) {
      command(action.equals("undo") ? HostCommand.UNDO : HostCommand.REDO);
    } else {
      act(ActionOrigin.PERSON, action);
    }
  }

  void command(HostCommand command);
}
