/** The solver: feature-space searches from both ends, over moves that take one box anywhere. */
package cabinet.sokoban.solver;
