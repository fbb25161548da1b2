/** The rules: a level, and a game on it as an immutable value. */
package cabinet.sokoban.rules;
