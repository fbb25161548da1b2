/** The field, and the two ways to steer on it. Nothing here draws or keeps time. */
package cabinet.snake.rules;
