/** The process: its streams, its log, its crashes and its end. Start at {@code Host}. */
package cabinet.host.process;
