/** Connections, and the event loops that run their seats. */
package cabinet.serve.room;
