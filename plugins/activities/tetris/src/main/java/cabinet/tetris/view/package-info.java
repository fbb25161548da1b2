/** How the two games look. */
package cabinet.tetris.view;
