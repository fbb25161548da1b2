package cabinet.sokoban.rules;

/** The moves and pushes of a good solution, for a player to match or beat. */
public record Par(int moves, int pushes) {
  /** How a finished game's moves compare, such as "2 under par". */
  public String verdict(Game game) {
    int over = game.moves() - moves;
    return over == 0 ? "On par" : Math.abs(over) + (over < 0 ? " under par" : " over par");
  }
}
