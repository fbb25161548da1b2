package cabinet.tetris;

import cabinet.api.Action;
import cabinet.api.Context;
import cabinet.api.Facts;
import cabinet.api.Outcome;
import cabinet.api.Session;
import cabinet.api.media.Sound;
import cabinet.api.scene.Canvas;
import cabinet.tetris.rules.ClassicGame;
import cabinet.tetris.rules.Clear;
import cabinet.tetris.view.ClassicView;

/** Turns actions and ticks into moves of the classic game. */
final class ClassicSession implements Session {
  private final Context context;
  private final ClassicGame game;
  private final ClassicView view;

  ClassicSession(Context context, ClassicGame game) {
    this.context = context;
    this.game = game;
    this.view = new ClassicView(game);
    context.tickEvery(ClassicGame.FALL_MILLIS);
  }

  @Override
  public void on(Action action) {
    switch (action.bare().name()) {
      case "left" -> game.shift(0, -1);
      case "right" -> game.shift(0, 1);
      case "down" -> game.shift(1, 0);
      case "rotate" -> game.rotate();
      case "drop" -> tell(game.drop());
      default -> {}
    }
  }

  @Override
  public void tick() {
    if (!game.fall()) {
      tell(game.drop());
    }
  }

  @Override
  public void draw(Canvas canvas) {
    view.draw(canvas);
  }

  @Override
  public void report(Facts facts) {
    Reports.facts(facts, game.well(), game.score());
  }

  private void tell(Clear clear) {
    Reports.cleared(context, view.well(), clear);
    if (game.well().hasOverflowed()) {
      context.play(Sound.LOSE);
      context.finish(Outcome.LOST);
    }
  }
}
