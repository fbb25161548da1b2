/** A page as a display: it paints frames on a canvas, and takes keys, the mouse and touch. */
package cabinet.web.display;
