/** The files that come with an activity, and their decoding. */
package cabinet.engine.media;
