package cabinet.tetris;

import cabinet.api.Context;
import cabinet.api.Facts;
import cabinet.api.scene.Effect;
import cabinet.tetris.rules.Clear;
import cabinet.tetris.rules.Well;
import cabinet.tetris.view.WellView;
import java.util.LinkedHashMap;
import java.util.Map;

/** What either session tells the host about its well. */
final class Reports {
  private Reports() {}

  static void facts(Facts facts, Well well, long score) {
    Map<String, Object> piece = new LinkedHashMap<>();
    piece.put("kind", well.piece().kind().name());
    piece.put("cells", well.piece().cells());
    facts.put("board", well.board().visible());
    facts.put("piece", well.isOver() ? null : piece);
    facts.put("score", score);
    facts.put("lines", well.lines());
  }

  /** Sounds a piece that was placed, bursts the rows that it cleared, and says what it earned. */
  static void cleared(Context context, WellView view, Clear clear) {
    context.play(Sounds.placed(clear.rows().size()));
    for (Effect effect : view.clear(clear.rows(), context.now())) {
      context.show(effect);
    }
    if (clear.points() > 0) {
      context.announce(String.join(", ", clear.names()) + ": +" + clear.points());
    }
  }
}
