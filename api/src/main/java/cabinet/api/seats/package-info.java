/**
 * For games that several people play, each at a screen of their own.
 *
 * @since 1.1
 */
package cabinet.api.seats;
