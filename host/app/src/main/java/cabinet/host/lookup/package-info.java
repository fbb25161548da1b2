/** Finds the activity or the renderer that a person named. */
package cabinet.host.lookup;
