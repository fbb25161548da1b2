/** Marks one submission against a suite of tests, in a child process. Start at {@code Marker}. */
package cabinet.tools.marking;
