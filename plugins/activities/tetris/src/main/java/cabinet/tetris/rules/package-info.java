/** Boards, pieces and the two games that are played with them. Nothing here draws or keeps time. */
package cabinet.tetris.rules;
