/**
 * The only code that is linked with JUnit. It lies beside JUnit's jars in {@code lib/junit}, and
 * only a child that runs a teacher's tests loads it, from a class path.
 */
package cabinet.junit;
