package cabinet.api.scene;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Equality by parts, for values that keep their constructors private so that they can grow. */
abstract class Value {
  abstract @Nullable Object[] parts();

  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Value value
            && getClass() == value.getClass()
            && Arrays.equals(parts(), value.parts()));
  }

  @Override
  public final int hashCode() {
    return Arrays.hashCode(parts());
  }

  @Override
  public final String toString() {
    return getClass().getSimpleName() + Arrays.toString(parts());
  }
}
