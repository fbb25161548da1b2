/** The activity and its session. */
package cabinet.snake;
