/** Annotations for JUnit tests that are worth marks. */
package cabinet.testkit.marks;
