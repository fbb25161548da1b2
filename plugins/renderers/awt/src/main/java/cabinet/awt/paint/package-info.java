/**
 * Rasterises marks. All coordinates here are device pixels. A {@link cabinet.awt.paint.FrameBuffer}
 * compares each display list with the previous one, and repaints only the regions that differ.
 */
package cabinet.awt.paint;
