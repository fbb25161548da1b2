/**
 * What a renderer needs to show frames at the other end of a connection.
 *
 * @since 1.1
 */
package cabinet.api.remote;
