package cabinet.sokoban.solver;

/**
 * What makes one position look better than another; less is better in each. A <em>score</em> holds
 * them all in one long, the most important in the highest bits. On a huge level a field may carry
 * into the next, which blurs the ranking and harms nothing else.
 */
enum Feature {
  /** Boxes that the packing order is about to shut in. */
  STRAYS(55, 8),
  /** Boxes, or steps of the packing order, still to do. */
  UNPACKED(44, 11),
  /** Parts into which the boxes cut the floor. */
  REGIONS(37, 7),
  /** Boxes that stand in a doorway or a corridor. */
  DOORS(30, 7),
  /** Pairs of boxes where one bars the other's way to the goals. */
  BARRED(22, 8),
  /** Cells that the keeper cannot reach. */
  CLOSED(13, 9),
  /** Pushes that the boxes would need, each alone. */
  DISTANCE(0, 13);

  private final int shift;
  private final int most;

  Feature(int shift, int bits) {
    this.shift = shift;
    most = (1 << bits) - 1;
  }

  /** What an amount of this feature adds to a score. */
  long times(int amount) {
    return (long) Math.min(amount, most) << shift;
  }

  int in(long score) {
    return (int) (score >>> shift) & most;
  }

  /** The score with everything less important than this feature dropped. */
  long andAbove(long score) {
    return score >>> shift;
  }
}
