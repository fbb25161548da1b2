/** The activity: its sum in {@code Rgb} and {@code Mix}, its questions, and its picture. */
package cabinet.cmyk;
