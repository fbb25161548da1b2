package cabinet.dots;

import cabinet.api.Cell;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Target;
import cabinet.api.scene.Tile;
import cabinet.api.seats.Seated;
import cabinet.dots.Pieces.Stroke;
import cabinet.dots.rules.Board;
import cabinet.dots.rules.Edge;
import cabinet.dots.rules.Player;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Draws a game. The dots stand as far apart as an 80 × 23 terminal allows. */
final class DotsView {
  private static final int ROOM_ACROSS = 26;
  private static final int ROOM_DOWN = 20;
  private static final long HURRY_MILLIS = 3000;
  private static final Colour FAINT = Colour.MUTED.alpha(0.55);

  private record Look(boolean horizontal, Stroke stroke, Colour colour) {}

  private final Board board;
  private final TurnClock clock;
  private final Names names;
  private final int pitch;
  private final Cell margin;
  private final Box stage;
  private final Sprite dot;
  private final Map<Player, Sprite> boxes = new EnumMap<>(Player.class);
  private final Map<Player, Sprite> labels = new EnumMap<>(Player.class);
  private final Map<Look, Sprite> edges = new HashMap<>();

  DotsView(Board board, TurnClock clock, Names names) {
    this.board = board;
    this.clock = clock;
    this.names = names;
    // A margin is given up only where it would crowd the dots.
    int roomy = Math.min(6, widestPitch(board, 1));
    pitch = roomy > 2 ? roomy : Math.max(2, Math.min(3, widestPitch(board, 0)));
    int across = board.cols() * pitch + 1;
    int down = board.rows() * pitch + 1;
    margin = new Cell(margin(down, ROOM_DOWN), margin(across, ROOM_ACROSS));
    stage = new Box(0, 0, across + 2 * margin.col(), down + 2 * margin.row());

    Pieces pieces = new Pieces(pitch);
    dot = pieces.dot();
    List<Look> looks = new ArrayList<>();
    for (boolean horizontal : new boolean[] {true, false}) {
      looks.add(new Look(horizontal, Stroke.FREE, FAINT));
      for (Player player : Player.values()) {
        looks.add(new Look(horizontal, Stroke.DRAWN, Pieces.colour(player)));
        looks.add(new Look(horizontal, Stroke.LAST, Pieces.colour(player)));
      }
    }
    looks.forEach(
        look -> edges.put(look, pieces.edge(look.horizontal(), look.stroke(), look.colour())));
    for (Player player : Player.values()) {
      boxes.put(player, pieces.box(player));
      labels.put(player, Pieces.label(player));
    }
  }

  private static int widestPitch(Board board, int margin) {
    int spare = 1 + 2 * margin;
    return Math.min((ROOM_ACROSS - spare) / board.cols(), (ROOM_DOWN - spare) / board.rows());
  }

  /** A board has a margin unless that alone would stop it fitting. */
  private static int margin(int size, int room) {
    return size <= room && size + 2 > room ? 0 : 1;
  }

  /** Returns the effect of capturing a box. */
  Effect capture(Cell box, Player player) {
    return Effect.pop(at(box, pitch + 1, pitch + 1).inset(1), Pieces.colour(player));
  }

  /** Draws for one seat, for an onlooker, or for every seat at one keyboard. */
  void draw(Canvas canvas, int seat) {
    canvas.stage(stage.width(), stage.height());

    if (clock.isFlashing()) {
      canvas.add(Shape.rect(stage, Colour.BAD.alpha(0.45)).rounded(0.4));
    }
    drawBoxes(canvas);
    drawEdges(canvas, seat == Seated.EVERY_SEAT || seat == board.turn().number());
    drawDots(canvas);
    drawPanel(canvas, seat);
    if (stage.width() > ROOM_ACROSS || stage.height() > ROOM_DOWN) {
      canvas.allowZoom();
      canvas.note("", "Zoom with + and -", Colour.MUTED);
    }
    Diagram.of(board).forEach(canvas::describe);
    if (board.isFull()) {
      Colour colour = board.leader().map(Pieces::colour).orElse(Colour.ACCENT);
      canvas.banner(names.result(board, seat) + "!", Names.score(board), colour);
    } else {
      canvas.status((clock.isFlashing() ? "TIME IS UP! " : "") + names.toMove(board, seat));
    }
  }

  private void drawEdges(Canvas canvas, boolean withTargets) {
    for (Edge edge : board.free()) {
      canvas.add(tile(edge, Stroke.FREE, FAINT));
      if (withTargets) {
        canvas.add(target(edge));
      }
    }
    for (Edge edge : board.drawn()) {
      Stroke stroke = board.last().orElseThrow().equals(edge) ? Stroke.LAST : Stroke.DRAWN;
      canvas.add(tile(edge, stroke, Pieces.colour(board.drawer(edge).orElseThrow())));
      if (withTargets) {
        canvas.add(target(edge).disabled());
      }
    }
  }

  private Target target(Edge edge) {
    Box between =
        edge.horizontal()
            ? at(edge.box(), pitch - 1, 1).moved(1, 0)
            : at(edge.box(), 1, pitch - 1).moved(0, 1);
    return Target.of(between, edge.toString(), "edge " + edge);
  }

  private void drawBoxes(Canvas canvas) {
    for (int row = 0; row < board.rows(); row++) {
      for (int col = 0; col < board.cols(); col++) {
        Cell cell = new Cell(row, col);
        Box inside = at(cell, pitch - 0.5, pitch - 1).moved(1, 1);
        board.owner(cell).map(labels::get).ifPresent(label -> canvas.add(label.at(inside)));
        board.owner(cell).map(boxes::get).ifPresent(box -> canvas.add(place(box, cell)));
      }
    }
  }

  private void drawDots(Canvas canvas) {
    for (int row = 0; row <= board.rows(); row++) {
      for (int col = 0; col <= board.cols(); col++) {
        canvas.add(place(dot, new Cell(row, col)));
      }
    }
  }

  private void drawPanel(Canvas canvas, int seat) {
    Colour mover = Pieces.colour(board.turn());
    if (!board.isFull()) {
      canvas.figure(
          "Turn", seat == board.turn().number() ? "Yours" : names.of(board.turn()), mover);
      if (clock.isSet()) {
        long left = clock.millisLeft();
        boolean hurry = left <= HURRY_MILLIS && clock.shareLeft() < 0.5;
        canvas.meter(
            "Time", clock.shareLeft(), (left + 999) / 1000 + " s", hurry ? Colour.BAD : mover);
      }
    }
    for (Player player : Player.values()) {
      String you = seat == player.number() ? " (you)" : "";
      canvas.figure(names.of(player) + you, board.score(player), Pieces.colour(player));
    }
  }

  private Tile tile(Edge edge, Stroke stroke, Colour colour) {
    Look look = new Look(edge.horizontal(), stroke, colour);
    return place(Objects.requireNonNull(edges.get(look)), edge.box());
  }

  private Tile place(Sprite sprite, Cell corner) {
    return sprite.at(at(corner, sprite.width(), sprite.height()));
  }

  private Box at(Cell corner, double width, double height) {
    return new Box(
        margin.col() + corner.col() * pitch, margin.row() + corner.row() * pitch, width, height);
  }
}
