package cabinet.engine.input;

import cabinet.engine.run.ActionOrigin;

/**
 * Takes what a player's input gives rise to. The activity's actions and the host's commands have
 * separate methods, so that nothing which an activity draws can give the host a command.
 */
public interface Actions {
  void act(ActionOrigin origin, String action);

  void command(HostCommand command);
}
