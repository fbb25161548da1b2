/** Browsers over HTTP and WebSocket, and terminals over SSH. */
package cabinet.network;
