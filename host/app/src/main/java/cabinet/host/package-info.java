/** The host's entry point. */
package cabinet.host;
