/**
 * Marks, and the small {@link cabinet.awt.paint.Surface} that a back end gives them to paint on.
 * All coordinates here are device pixels. A {@link cabinet.awt.paint.Repainter} compares each
 * display list with the previous one, and repaints only the regions that differ. Nothing here uses
 * AWT.
 */
package cabinet.awt.paint;
