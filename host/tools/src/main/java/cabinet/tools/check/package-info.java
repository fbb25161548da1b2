/**
 * {@code cabinet check}: reads an activity's code and plays it at random. GameSetup at {@code
 * Check}.
 */
package cabinet.tools.check;
