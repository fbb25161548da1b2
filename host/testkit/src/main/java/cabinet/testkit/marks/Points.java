package cabinet.testkit.marks;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * What a JUnit test is worth under {@code cabinet test} and {@code cabinet mark}, in place of 1
 * point. On a class, it is the worth of each test that does not give its own.
 *
 * @since 1.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Points {
  /** Returns the points, which are 0 or more. */
  double value();
}
