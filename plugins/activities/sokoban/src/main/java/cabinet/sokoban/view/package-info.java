/** Draws a game: the warehouse, its crates, the keeper and the panel. */
package cabinet.sokoban.view;
