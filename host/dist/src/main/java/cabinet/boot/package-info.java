/** Lets a plain {@code java -jar cabinet.jar} run Cabinet as real named modules. */
package cabinet.boot;
