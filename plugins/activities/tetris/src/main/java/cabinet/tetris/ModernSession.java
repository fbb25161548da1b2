package cabinet.tetris;

import cabinet.api.Action;
import cabinet.api.Context;
import cabinet.api.Facts;
import cabinet.api.Outcome;
import cabinet.api.Session;
import cabinet.api.media.Sound;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.tetris.rules.Clear;
import cabinet.tetris.rules.Kind;
import cabinet.tetris.rules.ModernGame;
import cabinet.tetris.rules.Well;
import cabinet.tetris.view.ModernView;

/**
 * Turns actions into moves of the modern game, and runs its gravity, its lock delay and its goal.
 */
final class ModernSession implements Session {
  private static final String TIME_UP = "time-up";
  private static final String REDRAW = "redraw";
  private static final String CALLOUT = "callout";
  private static final int REDRAW_MILLIS = 100;
  private static final int CALLOUT_MILLIS = 1200;

  private final Context context;
  private final Goal goal;
  private final ModernGame game;
  private final ModernView view;
  private LockDelay delay;
  private long endedAt = Long.MAX_VALUE;

  ModernSession(Context context, ModernGame game, Goal goal) {
    this.goal = goal;
    this.context = context;
    this.game = game;
    this.view = new ModernView(game);
    this.delay = startClocks();
    if (goal == Goal.ULTRA) {
      context.startTimer(TIME_UP, Goal.ULTRA_MILLIS);
    }
    if (goal != Goal.MARATHON) {
      context.startTimer(REDRAW, REDRAW_MILLIS);
    }
  }

  @Override
  public void on(Action action) {
    switch (action.bare().name()) {
      case "left" -> steered(game.shift(0, -1));
      case "right" -> steered(game.shift(0, 1));
      case "rotate" -> steered(game.rotate(/* clockwise= */ true));
      case "rotate-back" -> steered(game.rotate(/* clockwise= */ false));
      case "rotate-half" -> steered(game.rotateHalf());
      case "down" -> {
        game.softDrop();
        lockIfDue();
      }
      case "drop" -> lock();
      case "hold" -> hold();
      default -> {}
    }
  }

  @Override
  public void tick() {
    game.shift(1, 0);
    lockIfDue();
  }

  @Override
  public void timer(String name) {
    switch (name) {
      case LockDelay.TIMER -> {
        delay.ranOut();
        lockIfDue();
      }
      case TIME_UP -> end(Outcome.DONE);
      case REDRAW -> context.startTimer(REDRAW, REDRAW_MILLIS);
      default -> {}
    }
  }

  @Override
  public void draw(Canvas canvas) {
    view.draw(canvas, context.timeLeft(CALLOUT) > 0);
    goal.drawPanel(canvas, game, Math.min(context.now(), endedAt));
    if (context.outcome() == Outcome.WON) {
      canvas.banner("Finished!", Goal.SPRINT_LINES + " lines cleared", Colour.GOOD);
    } else if (context.outcome() == Outcome.DONE) {
      canvas.banner("Time is up!", "Score " + game.score(), Colour.GOOD);
    }
  }

  @Override
  public void report(Facts facts) {
    Well well = game.well();
    Kind held = game.held();
    Reports.facts(facts, well, game.score());
    facts.put("level", game.level());
    facts.put("next", game.next().stream().map(Kind::name).toList());
    facts.put("hold", held == null ? null : held.name());
    facts.put("ghost", well.isOver() ? null : well.landing().cells());
  }

  private void steered(boolean moved) {
    if (moved) {
      delay.moved();
      lockIfDue();
    }
  }

  private void lockIfDue() {
    if (delay.follow(game.well())) {
      lock();
    }
  }

  private void lock() {
    Clear clear = game.drop();
    Reports.cleared(context, view.well(), clear);
    if (clear.points() > 0) {
      context.startTimer(CALLOUT, CALLOUT_MILLIS);
    }
    if (goal == Goal.SPRINT && game.well().lines() >= Goal.SPRINT_LINES) {
      end(Outcome.WON);
    } else {
      takeUpNextPiece();
    }
  }

  private void end(Outcome outcome) {
    if (outcome != Outcome.LOST) {
      game.well().stop();
    }
    endedAt = context.now();
    context.play(outcome == Outcome.LOST ? Sound.LOSE : Sound.WIN);
    context.finish(outcome);
  }

  private void hold() {
    if (game.hold()) {
      context.play(Sounds.HOLD);
      takeUpNextPiece();
    } else {
      context.announce("Place this piece before you hold again.");
    }
  }

  private void takeUpNextPiece() {
    if (game.well().hasOverflowed()) {
      end(Outcome.LOST);
    } else {
      delay = startClocks();
    }
  }

  /** Gives a piece that has just entered a whole fall's time, and a lock delay of its own. */
  private LockDelay startClocks() {
    context.tickEvery(game.fallMillis());
    LockDelay fresh = new LockDelay(context);
    fresh.follow(game.well());
    return fresh;
  }
}
