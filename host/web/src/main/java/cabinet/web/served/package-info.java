/** The page of {@code cabinet serve}: a display for a seat that is on the server. */
package cabinet.web.served;
