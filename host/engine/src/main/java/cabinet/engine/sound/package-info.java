/** Turns sounds into samples. It is pure arithmetic: the same cues give the same samples. */
package cabinet.engine.sound;
