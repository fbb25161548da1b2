/**
 * Draws a whole frame on a grid of cells. {@link cabinet.console.screen.FrameLayout} computes where
 * each part goes, and {@link cabinet.console.screen.FramePainter} calls the view that draws it
 * there.
 */
package cabinet.console.screen;
