package cabinet.invasion;

import java.util.List;
import java.util.Locale;

/** The five shapes. */
enum Figure {
  CIRCLE,
  SQUARE,
  TRIANGLE,
  HEART,
  CROSS;

  static final List<Figure> ALL = List.of(values());

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
