/** Sound output through {@code javax.sound}. */
package cabinet.javasound;
