/** A screen as a grid of character cells, and the escape codes that bring a terminal up to it. */
package cabinet.console.cells;
