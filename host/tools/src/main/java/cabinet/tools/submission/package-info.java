/** From what a student handed in to compiled code, or to the reason why there is none. */
package cabinet.tools.submission;
