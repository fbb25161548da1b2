/**
 * The window itself. AWT's event thread turns keys and the mouse into input, and one thread of our
 * own paints, so that neither the game nor a key press ever waits for a picture.
 */
package cabinet.awt.window;
