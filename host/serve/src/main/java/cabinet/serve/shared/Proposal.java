package cabinet.serve.shared;

import cabinet.engine.input.HostCommand;
import cabinet.engine.run.Status;

/** Something that happens to a shared game only once every player has asked for it. */
public enum Proposal {
  UNDO("undo", HostCommand.UNDO),
  REDO("redo", HostCommand.REDO),
  PLAY_AGAIN("play again", HostCommand.RESTART);

  private final String words;
  private final HostCommand command;

  Proposal(String words, HostCommand command) {
    this.words = words;
    this.command = command;
  }

  /** Returns it as words that follow "asks to". */
  String words() {
    return words;
  }

  HostCommand command() {
    return command;
  }

  boolean isPossible(Status status) {
    return this == UNDO ? status.canUndo() : this != REDO || status.canRedo();
  }
}
