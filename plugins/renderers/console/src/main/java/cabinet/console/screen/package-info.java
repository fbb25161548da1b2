/**
 * A whole frame as cells. {@link cabinet.console.screen.Layout} decides where each part stands, and
 * {@link cabinet.console.screen.FramePainter} has a view draw it there.
 */
package cabinet.console.screen;
