/** A teacher's JUnit tests as marks. Start at {@link cabinet.tools.junit.JUnitSuite}. */
package cabinet.tools.junit;
