/** A recording as an animated GIF. Start at {@link cabinet.tools.gif.GifExport}. */
package cabinet.tools.gif;
