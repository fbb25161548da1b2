/**
 * {@code cabinet mark}: a whole class, from a course system's download to its gradebook. Start at
 * {@code ClassMarker}.
 */
package cabinet.tools.course;
