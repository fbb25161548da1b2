/** The board and what a move does to it. */
package cabinet.dots.rules;
