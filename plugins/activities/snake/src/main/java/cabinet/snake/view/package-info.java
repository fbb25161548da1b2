/** How the field and the snake look. */
package cabinet.snake.view;
