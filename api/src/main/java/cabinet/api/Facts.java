package cabinet.api;

import cabinet.api.scene.Point;
import org.jspecify.annotations.Nullable;

/** Takes the named values that {@code cabinet run} prints as JSON and {@code expect} compares. */
public interface Facts {
  /**
   * Adds a fact. A value is null, a boolean, a number, text, an enum (its name in lower case), a
   * {@link Cell} ({@code [row, column]}), a {@link Point} ({@code {"x", "y"}}), or an array,
   * collection or map of those. The host's own names are taken: {@code activity}, {@code seed},
   * {@code time}, {@code outcome} and {@code message}.
   */
  void put(String name, @Nullable Object value);
}
