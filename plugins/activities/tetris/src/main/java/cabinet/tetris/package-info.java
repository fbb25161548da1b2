/**
 * The activity, and a session for each set of rules. Start-up is measured on classic Tetris, so its
 * path links no lambda, stream, regular expression or generated record method.
 */
package cabinet.tetris;
