package cabinet.cmyk;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The percentages given so far. */
final class Mix {
  private final Map<Ink, Integer> given = new EnumMap<>(Ink.class);

  void set(Ink ink, int percent) {
    given.put(ink, percent);
  }

  @Nullable Integer given(Ink ink) {
    return given.get(ink);
  }

  /** Returns an ink's percentage, which is 0 until it is given. */
  int amount(Ink ink) {
    return given.getOrDefault(ink, 0);
  }

  /** Returns the first ink that has not been given. */
  Optional<Ink> missing() {
    return Ink.ALL.stream().filter(ink -> !given.containsKey(ink)).findFirst();
  }

  /** Returns the colour of the inks given so far. */
  Rgb colour() {
    return Rgb.of(amount(Ink.CYAN), amount(Ink.MAGENTA), amount(Ink.YELLOW), amount(Ink.BLACK));
  }
}
