/** Pictures as immutable values, and the edits that make new ones from them. */
package cabinet.pixelart.picture;
