/**
 * {@code cabinet test}: runs scripts as tests, each in a child process. Start at {@code Marker}.
 */
package cabinet.tools.marking;
