package cabinet.tools.check;

/** What an activity must keep to, and what to do where it does not. */
public enum Rule {
  CHANCE("Draw from context.random(), so that a seed always gives the same game."),
  CLOCK("Use context.now(), which stops in a pause and is the same in a replay."),
  SLEEP("Call context.tickEvery or context.startTimer, and go on in tick() or timer()."),
  THREAD("Do the work in tick(), after context.tickEvery. A session has one thread."),
  INPUT("Ask with canvas.prompt; the answer arrives as the action 'enter TEXT'."),
  EXIT("End the run with context.finish."),
  STATIC("Make it a field of the session. Undo, restart and replay each start a new session."),
  TICK_START("Call context.tickEvery(MILLIS) when the session starts."),
  TICK_NAME("Write it in the session as: @Override public void tick()"),
  CRASH("Correct that line. If the input is at fault, throw BadInput or ignore it."),
  HANG("Return soon from every method. The host owns the loop, and calls tick() for each step."),
  DRAW("Move the change to on() or tick(). The host may look at a game any number of times."),
  NAN("Look for 0.0 / 0, the root of a negative number, or the direction of a zero vector."),
  ROOM(
      "Make the stage smaller (26 × 18 always fits), or scroll it with canvas.follow in place of"
          + " keepWhole."),
  OFF_STAGE(
      "Positions are in the stage's units, not pixels, from 0, 0 at its top left. Move it, or leave"
          + " it out while it is hidden."),
  HOST_KEY("Choose another key. Players expect the host's keys to work in every game."),
  UNDECLARED("Declare it in info(), with .control(Control.of(...))."),
  REACH(
      "Leave Tab, F and either Enter or Space unbound, give each target a place of its own, or bind"
          + " a key to its action."),
  NO_TURN("Let some seat move in mayMove, or end the run with context.finish."),
  REPEAT(
      "Take time and chance from the context, keep nothing in static fields, pass Locale.ROOT to"
          + " format and toUpperCase, and do not rely on the order of Set.of, Map.of or a hash of"
          + " enums.");

  private final String remedy;

  Rule(String remedy) {
    this.remedy = remedy;
  }

  public String remedy() {
    return remedy;
  }
}
