/** {@code cabinet check} and {@code cabinet test}, as authors and teachers use them. */
package cabinet.e2e.checking;
