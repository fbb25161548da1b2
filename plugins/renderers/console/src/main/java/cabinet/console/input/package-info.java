/** The bytes that a terminal sends, as keys, pastes and mouse events. It has no clock or thread. */
package cabinet.console.input;
