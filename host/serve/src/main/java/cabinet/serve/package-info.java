/** A server, and the service through which a network listens for it. */
package cabinet.serve;
