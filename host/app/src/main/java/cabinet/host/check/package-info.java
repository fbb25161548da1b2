/**
 * {@code cabinet check}: reads an activity's code and plays it at random. Start at {@code Check}.
 */
package cabinet.host.check;
