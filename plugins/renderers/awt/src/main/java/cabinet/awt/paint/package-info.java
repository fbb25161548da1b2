/**
 * From marks to pixels. Everything here is in device pixels. A {@link cabinet.awt.paint.Picture}
 * compares each list of marks with the one before, and paints only where they differ.
 */
package cabinet.awt.paint;
