package cabinet.dots;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.Cell;
import cabinet.api.Context;
import cabinet.api.Facts;
import cabinet.api.Outcome;
import cabinet.api.abilities.Advice;
import cabinet.api.abilities.Advised;
import cabinet.api.abilities.Plan;
import cabinet.api.media.Sound;
import cabinet.api.scene.Canvas;
import cabinet.api.seats.Seated;
import cabinet.dots.opponent.Skill;
import cabinet.dots.rules.Board;
import cabinet.dots.rules.Edge;
import cabinet.dots.rules.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One game: it turns actions and time-outs into moves on the board. */
final class DotsSession implements Advised, Seated {
  private final Context context;
  private final Board board;
  private final @Nullable Skill opponent;
  private final TurnClock clock;
  private final Names names;
  private final DotsView view;

  /** How many boxes the player to move has taken in this turn. */
  private int taken;

  DotsSession(Context context) {
    this.context = context;
    board = new Board(context.number("rows"), context.number("cols"));
    String skill = context.text("opponent");
    opponent = skill.equals("none") ? null : Skill.valueOf(skill.toUpperCase(Locale.ROOT));
    clock = new TurnClock(context, context.number("seconds"));
    names = new Names(opponent != null);
    view = new DotsView(board, clock, names);
    clock.restart();
  }

  @Override
  public void on(Action action) {
    Edge edge =
        Edge.parse(action.text())
            .orElseThrow(() -> action.expected("h or v, a row and a column, like h0,1"));
    if (!board.has(edge)) {
      Edge lastAcross = new Edge(true, new Cell(board.rows(), board.cols() - 1));
      Edge lastDown = new Edge(false, new Cell(board.rows() - 1, board.cols()));
      refuse(
          action,
          "There is no edge " + edge + ": they run to " + lastAcross + " and " + lastDown + ".");
    } else if (board.drawer(edge).isPresent()) {
      refuse(action, "That edge is already taken.");
    } else {
      play(edge);
    }
  }

  /** A player's slip is no news to the other seat, which would hear an announcement. */
  private void refuse(Action action, String why) {
    if (action.seat() != EVERY_SEAT) {
      throw new BadInput(why);
    }
    context.announce(why);
  }

  private void play(Edge edge) {
    if (!clock.isSet()) {
      context.markUndo();
    }
    Player mover = board.turn();
    List<Cell> captured = board.draw(edge);
    taken += captured.size();
    clock.restart();
    for (Cell box : captured) {
      context.show(view.capture(box, mover));
    }
    Sound sound = Sounds.move(mover, !captured.isEmpty());
    if (board.isFull()) {
      context.announce(names.result(board) + ", " + Names.score(board) + ".");
      context.finish(board.leader().map(this::outcome).orElse(Outcome.DRAW));
      sound = sound.then(Sounds.end(context.outcome()));
    } else if (!captured.isEmpty()) {
      context.announce(names.took(mover, taken) + " and moves again.");
    } else {
      if (names.isComputer(mover)) {
        context.announce(
            (taken == 0 ? "The computer drew an edge" : names.took(mover, taken)) + ". Your move.");
      } else if (taken > 0) {
        context.announce(names.took(mover, taken) + ". " + names.toMove(board) + ".");
      }
      taken = 0;
    }
    context.play(sound);
  }

  private Outcome outcome(Player winner) {
    if (opponent == null) {
      return Outcome.DONE;
    }
    return winner == Player.ONE ? Outcome.WON : Outcome.LOST;
  }

  @Override
  public void timer(String name) {
    if (clock.expire(name)) {
      board.pass();
      taken = 0;
      context.play(Sounds.TIME_UP);
      context.announce("Time is up. " + names.toMove(board) + ".");
    }
  }

  @Override
  public int seats() {
    return opponent == null ? 2 : 1;
  }

  @Override
  public boolean mayMove(int seat) {
    return board.turn().number() == seat;
  }

  @Override
  public boolean computerToMove() {
    return opponent != null && board.turn() == Player.TWO && !board.isFull();
  }

  @Override
  public Advice advice() {
    if (board.isFull()) {
      return budget -> Plan.none("The game is over.");
    }
    return (opponent != null && computerToMove() ? opponent : Skill.HINT).advice(board);
  }

  @Override
  public void draw(Canvas canvas) {
    view.draw(canvas, EVERY_SEAT);
  }

  @Override
  public void draw(Canvas canvas, int seat) {
    view.draw(canvas, seat);
  }

  @Override
  public void report(Facts facts) {
    List<String> boxes = new ArrayList<>();
    for (int row = 0; row < board.rows(); row++) {
      StringBuilder line = new StringBuilder();
      for (int col = 0; col < board.cols(); col++) {
        line.append(board.owner(new Cell(row, col)).map(owner -> "" + owner.number()).orElse("."));
      }
      boxes.add(line.toString());
    }
    facts.put("turn", board.turn().number());
    facts.put("edges", board.drawn().stream().map(Edge::toString).toList());
    facts.put("boxes", boxes);
    facts.put("scores", List.of(board.score(Player.ONE), board.score(Player.TWO)));
    facts.put("millisLeft", clock.isSet() ? clock.millisLeft() : null);
    facts.put("flashing", clock.isFlashing());
  }
}
