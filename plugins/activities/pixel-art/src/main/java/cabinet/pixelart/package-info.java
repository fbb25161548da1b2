/** The activity, the editor's session, and its views. */
package cabinet.pixelart;
