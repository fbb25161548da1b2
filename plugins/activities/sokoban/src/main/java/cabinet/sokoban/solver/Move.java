package cabinet.sokoban.solver;

/**
 * One box taken any distance while the others stand still.
 *
 * @param side the side of the box on which the keeper ends
 */
record Move(int from, int to, int side) {}
