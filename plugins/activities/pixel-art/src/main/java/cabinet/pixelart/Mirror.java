package cabinet.pixelart;

import cabinet.api.Cell;
import cabinet.pixelart.picture.Grid;

/** Which reflections of a stroke are painted with it. */
enum Mirror {
  OFF("Mirror off."),
  HORIZONTAL("Mirror on: left and right."),
  VERTICAL("Mirror on: top and bottom."),
  BOTH("Mirror on: all four quarters.");

  /** One use of a tool, between two squares that may be the same. */
  interface Stroke {
    Grid draw(Grid grid, Cell from, Cell to);
  }

  private final String sentence;

  Mirror(String sentence) {
    this.sentence = sentence;
  }

  String sentence() {
    return sentence;
  }

  Mirror next() {
    return switch (this) {
      case OFF -> HORIZONTAL;
      case HORIZONTAL -> VERTICAL;
      case VERTICAL -> BOTH;
      case BOTH -> OFF;
    };
  }

  boolean isHorizontal() {
    return this == HORIZONTAL || this == BOTH;
  }

  boolean isVertical() {
    return this == VERTICAL || this == BOTH;
  }

  /**
   * Returns a grid with a stroke and its reflections. It turns the grid over and draws the same
   * stroke again, because a line between the reflected ends may round to other squares.
   */
  Grid draw(Grid grid, Cell from, Cell to, Stroke stroke) {
    Grid drawn = drawAcross(grid, from, to, stroke);
    return isVertical() ? drawAcross(drawn.flipped(false), from, to, stroke).flipped(false) : drawn;
  }

  private Grid drawAcross(Grid grid, Cell from, Cell to, Stroke stroke) {
    Grid drawn = stroke.draw(grid, from, to);
    return isHorizontal()
        ? stroke.draw(drawn.flipped(true), from, to).flipped(true).sharingRowsWith(grid)
        : drawn;
  }
}
