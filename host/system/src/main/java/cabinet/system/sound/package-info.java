/** Sends mixed sound to a speaker, on a thread of its own. */
package cabinet.system.sound;
