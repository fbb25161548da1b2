/** The activity, its session with the turn clock, and its picture. */
package cabinet.dots;
