/** The command line. Start at {@code Commands}; {@code Command} lists what there is. */
package cabinet.host.cli;
