/** {@code cabinet run}: a script or a recording, with no display and no waiting. */
package cabinet.tools.run;
