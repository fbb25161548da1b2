package cabinet.host.play;

import cabinet.engine.facts.Unmet;
import cabinet.engine.run.Run;
import cabinet.engine.run.Thought;
import cabinet.engine.script.Script;
import cabinet.host.live.Arcade;

/** Play on a display that works in turns: each line is an answer, a command or a script line. */
final class TypedLines {
  private final Arcade arcade;
  private final Run run;
  private final PlayScreen play;
  private final Script script;

  TypedLines(Arcade arcade, Run run, PlayScreen play) {
    this.arcade = arcade;
    this.run = run;
    this.play = play;
    script = Script.on(run, Thought.USUAL_MILLIS);
  }

  void take(String text, boolean asking) {
    boolean escaped = text.startsWith("/");
    String line = escaped ? text.substring(1).strip() : asking ? "enter " + text : text.strip();
    boolean own = run.launch().controls().stream().anyMatch(each -> each.action().equals(line));
    String command = own ? "" : HostKeys.command(line);
    if (!command.isEmpty()) {
      play.command(command);
      return;
    }
    if (play.hasHints() || line.startsWith("repeat")) {
      arcade.bePatient();
    }
    try {
      play.attempt(() -> script.line(line));
    } catch (Unmet e) {
      run.tell(String.valueOf(e.getMessage()));
      arcade.sitting().endWith(e);
    }
  }
}
