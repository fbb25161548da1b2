package cabinet.tetris;

import cabinet.api.Action;
import cabinet.api.Context;
import cabinet.api.Facts;
import cabinet.api.Outcome;
import cabinet.api.Session;
import cabinet.api.media.Sound;
import cabinet.api.scene.Canvas;
import cabinet.tetris.rules.Kind;
import cabinet.tetris.rules.ModernGame;
import cabinet.tetris.rules.Well;
import cabinet.tetris.view.ModernView;

/** Turns actions into moves of the modern game, and runs its gravity and its lock delay. */
final class ModernSession implements Session {
  private final Context context;
  private final ModernGame game;
  private final ModernView view;
  private LockDelay delay;

  ModernSession(Context context, ModernGame game) {
    this.context = context;
    this.game = game;
    this.view = new ModernView(game);
    this.delay = startClocks();
  }

  @Override
  public void on(Action action) {
    switch (action.bare().name()) {
      case "left" -> steered(game.shift(0, -1));
      case "right" -> steered(game.shift(0, 1));
      case "rotate" -> steered(game.rotate(/* clockwise= */ true));
      case "rotate-back" -> steered(game.rotate(/* clockwise= */ false));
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
    delay.ranOut();
    lockIfDue();
  }

  @Override
  public void draw(Canvas canvas) {
    view.draw(canvas);
  }

  @Override
  public void report(Facts facts) {
    Well well = game.well();
    Kind held = game.held();
    Reports.facts(facts, well, game.score());
    facts.put("level", game.level());
    facts.put("next", game.next().stream().map(Kind::name).toList());
    facts.put("hold", held == null ? null : held.name());
    facts.put("ghost", well.hasOverflowed() ? null : well.landing().cells());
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
    Reports.cleared(context, view.well(), game.drop());
    takeUpNextPiece();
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
      context.play(Sound.LOSE);
      context.finish(Outcome.LOST);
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
