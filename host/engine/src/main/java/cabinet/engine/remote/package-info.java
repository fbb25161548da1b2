/**
 * The messages between a server and a browser, which gets frames and sounds and sends input. Both
 * ends are the same build, since the server supplies the page.
 */
package cabinet.engine.remote;
