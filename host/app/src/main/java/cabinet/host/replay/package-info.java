/** Watching recordings: on a display, from the records, or as a GIF. */
package cabinet.host.replay;
