package cabinet.sokoban.routes;

/** How a box moves one cell. Either way, the keeper ends on the side of it where he began. */
public enum Motion {
  PUSH,
  /** A push played backwards. */
  PULL;

  /** Where the box goes with the keeper on that side, or the wall if something is in the way. */
  public int move(Floor floor, boolean[] blocked, int box, int side) {
    int to = floor.beside(box, this == PUSH ? Floor.opposite(side) : side);
    return blocked[to] || (this == PULL && blocked[floor.beside(to, side)]) ? floor.wall() : to;
  }

  public Motion reversed() {
    return this == PUSH ? PULL : PUSH;
  }
}
