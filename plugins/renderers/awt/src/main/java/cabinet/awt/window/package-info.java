/**
 * The AWT window. The event dispatch thread turns key and mouse events into input, and a separate
 * thread paints, so that neither the game nor a key press ever waits for painting.
 */
package cabinet.awt.window;
