/** The back end that paints into an image in memory, with Java 2D and with loops of its own. */
package cabinet.awt.raster;
