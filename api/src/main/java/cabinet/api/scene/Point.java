package cabinet.api.scene;

import org.jspecify.annotations.Nullable;

/**
 * A place on the stage.
 *
 * @param x the distance from the left
 * @param y the distance from the top
 */
public record Point(double x, double y) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Point point
        && Double.compare(x, point.x) == 0
        && Double.compare(y, point.y) == 0;
  }

  @Override
  public int hashCode() {
    return Double.hashCode(x) * 31 + Double.hashCode(y);
  }
}
