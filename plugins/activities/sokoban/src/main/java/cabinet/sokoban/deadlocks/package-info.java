/** Proofs that a position is lost. Each may miss a lost position; none condemns a live one. */
package cabinet.sokoban.deadlocks;
