package cabinet.sokoban;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.Cell;
import cabinet.api.Context;
import cabinet.api.Facts;
import cabinet.api.Outcome;
import cabinet.api.abilities.Advice;
import cabinet.api.abilities.Advised;
import cabinet.api.abilities.Copyable;
import cabinet.api.scene.Canvas;
import cabinet.sokoban.deadlocks.DeadBoxes;
import cabinet.sokoban.reader.Lurd;
import cabinet.sokoban.routes.BoxRoutes;
import cabinet.sokoban.routes.Floor;
import cabinet.sokoban.routes.Walk;
import cabinet.sokoban.rules.Game;
import cabinet.sokoban.rules.Level;
import cabinet.sokoban.view.Marks;
import cabinet.sokoban.view.Panel;
import cabinet.sokoban.view.WarehouseView;
import java.util.BitSet;
import java.util.List;

/** Turns actions into steps. Its state is immutable values, so a copy shares all of it. */
final class SokobanSession implements Advised, Copyable {
  private final Context context;
  private final Puzzle puzzle;
  private final Level level;
  private final Floor floor;
  private final DeadBoxes deadBoxes;
  private final WarehouseView view;
  private Game game;
  private Marks marks;

  SokobanSession(Context context, Puzzle puzzle) {
    this.context = context;
    this.puzzle = puzzle;
    level = puzzle.level();
    floor = new Floor(level);
    deadBoxes = new DeadBoxes(floor);
    view = new WarehouseView(level);
    game = Game.start(level);
    marks = Marks.start(game, deadBoxes.in(game));
  }

  private SokobanSession(SokobanSession other) {
    context = other.context;
    puzzle = other.puzzle;
    level = other.level;
    floor = other.floor;
    deadBoxes = other.deadBoxes;
    view = other.view;
    game = other.game;
    marks = other.marks;
  }

  @Override
  public Copyable copy() {
    return new SokobanSession(this);
  }

  @Override
  public Advice advice() {
    return new Hints(game);
  }

  @Override
  public void on(Action action) {
    switch (action.name()) {
      case "moves" -> moves(action);
      case "walk" -> walk(cellAt(action.cell()));
      case "push" -> {
        List<Action> parts = action.parts(2);
        push(cellAt(parts.get(0).cell()), cellAt(parts.get(1).cell()));
      }
      case "click" -> click(cellAt(action.cell()));
      default -> play(action.bare().name().substring(0, 1));
    }
  }

  /** The floor's cell at a place; its wall for anywhere else. */
  private int cellAt(Cell place) {
    return place.isWithin(level.height(), level.width())
        ? floor.cell(level.square(place.row(), place.col()))
        : floor.wall();
  }

  private boolean isBox(int cell) {
    return cell != floor.wall() && game.hasBox(floor.square(cell));
  }

  private void moves(Action action) {
    String steps;
    try {
      steps = Lurd.steps(action.text());
    } catch (IllegalArgumentException e) {
      throw new BadInput("moves cannot be read: " + e.getMessage());
    }
    if (steps.isEmpty()) {
      throw action.expected("steps, like ullD or 3r2(dL)");
    }
    int before = game.moves();
    play(steps);
    int taken = game.moves() - before;
    if (taken < steps.length() && !game.isWon()) {
      context.announce("Step " + (taken + 1) + " of " + steps.length() + " is blocked.");
    }
  }

  private void walk(int to) {
    boolean[] blocked = floor.blockedBy(floor.boxes(game));
    String steps = Walk.between(floor, blocked, floor.cell(game.keeper()), to);
    if (steps == null) {
      context.announce("There is no way to walk there.");
    } else {
      play(steps);
    }
  }

  private void push(int box, int to) {
    if (!isBox(box)) {
      context.announce("There is no box there.");
      return;
    }
    BoxRoutes routes = routes(box);
    if (routes.reaches(to)) {
      play(routes.to(to));
    } else {
      context.announce("The box cannot be pushed there.");
    }
  }

  private BoxRoutes routes(int box) {
    return new BoxRoutes(floor, floor.blockedBy(floor.boxes(game)), box, floor.cell(game.keeper()));
  }

  private void click(int cell) {
    Marks before = marks;
    marks = marks.withNoChoice();
    if (cell == floor.wall() || before.isChosen(floor.square(cell))) {
      return;
    }
    if (isBox(cell)) {
      choose(cell);
    } else if (before.isDestination(floor.square(cell))) {
      push(floor.cell(before.chosen()), cell);
    } else {
      walk(cell);
    }
  }

  private void choose(int box) {
    BoxRoutes routes = routes(box);
    BitSet destinations = new BitSet();
    BitSet doomed = new BitSet();
    for (int cell = 0; cell < floor.size(); cell++) {
      if (cell != box && routes.reaches(cell)) {
        destinations.set(floor.square(cell));
        doomed.set(floor.square(cell), deadBoxes.isDeadCell(cell));
      }
    }
    if (destinations.isEmpty()) {
      context.announce("That box cannot be pushed now.");
    } else {
      marks = marks.choosing(floor.square(box), destinations, doomed);
      context.announce("Click a mark to push the box there.");
    }
  }

  private void play(String steps) {
    Game before = game;
    game = game.after(steps);
    if (game.moves() == before.moves()) {
      return;
    }
    context.markUndo();
    marks = marks.withNoChoice();
    if (game.pushes() > before.pushes()) {
      afterPush(before);
    }
  }

  private void afterPush(Game before) {
    boolean wasStuck = marks.isStuck();
    marks = marks.following(game, deadBoxes.in(game));
    view.effects(before, game).forEach(context::show);
    if (game.isWon()) {
      context.announce("Solved in " + Panel.score(game) + ".");
      context.finish(Outcome.WON);
    } else if (marks.isStuck() && !wasStuck) {
      context.announce("A box is stuck and can never reach a goal. Undo to free it.");
    }
  }

  @Override
  public void draw(Canvas canvas) {
    canvas.status(puzzle.caption());
    view.draw(canvas, game, marks);
    Panel.draw(canvas, game, marks, puzzle.par());
  }

  @Override
  public void report(Facts facts) {
    facts.put("levels", puzzle.count());
    facts.put("level", puzzle.number());
    facts.put("title", puzzle.title());
    facts.put("board", game.board());
    facts.put("moves", game.moves());
    facts.put("pushes", game.pushes());
    facts.put("solution", game.steps());
    facts.put("dead", marks.dead().mapToObj(at -> new Cell(level.row(at), level.col(at))).toList());
  }
}
