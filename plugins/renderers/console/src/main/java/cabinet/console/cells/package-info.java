/**
 * A screen as a grid of character cells, and the escape sequences that update a terminal to match
 * it.
 */
package cabinet.console.cells;
