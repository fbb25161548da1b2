/**
 * Decodes a terminal's input bytes into keys, pastes and mouse events. It uses no clock and no
 * thread.
 */
package cabinet.console.input;
