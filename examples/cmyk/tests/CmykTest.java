import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import cabinet.testkit.marks.Hidden;
import cabinet.testkit.marks.Hint;
import cabinet.testkit.marks.Points;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CmykTest {
  @Test
  @DisplayName("No ink is white, and full black is black")
  void whiteAndBlack() {
    assertArrayEquals(new int[] {255, 255, 255}, Cmyk.toRgb(0, 0, 0, 0));
    assertArrayEquals(new int[] {0, 0, 0}, Cmyk.toRgb(0, 0, 0, 100));
  }

  /** Cyan takes away red, magenta takes away green, and yellow takes away blue. */
  @Test
  @DisplayName("The example of the brief")
  @Points(2)
  @Hint("In Java, 80 / 100 is 0, and 80 / 100.0 is 0.8.")
  void example() {
    assertArrayEquals(new int[] {49, 0, 100}, Cmyk.toRgb(80, 100, 59, 4));
  }

  @ParameterizedTest(name = "ink {0}, black {1}")
  @CsvSource({"0, 30, 178", "25, 60, 76", "50, 0, 128"})
  @DisplayName("A half goes to the even number")
  @Points(2)
  @Hint("Math.round takes every half upwards. Read about Math.rint.")
  void halves(int ink, int black, int channel) {
    assertArrayEquals(new int[] {channel, channel, channel}, Cmyk.toRgb(ink, ink, ink, black));
  }

  @ParameterizedTest(name = "{0}, {1}, {2}, {3}")
  @CsvSource({"101, 0, 0, 0", "0, -1, 0, 0", "0, 0, 255, 0", "0, 0, 0, 101"})
  @DisplayName("An ink outside 0 to 100 is refused")
  @Points(2)
  void range(int cyan, int magenta, int yellow, int black) {
    assertThrows(IllegalArgumentException.class, () -> Cmyk.toRgb(cyan, magenta, yellow, black));
  }

  @Test
  @DisplayName("Other colours")
  @Points(3)
  @Hidden
  void otherColours() {
    assertArrayEquals(new int[] {172, 115, 57}, Cmyk.toRgb(25, 50, 75, 10));
    assertArrayEquals(new int[] {140, 161, 13}, Cmyk.toRgb(13, 0, 92, 37));
    assertArrayEquals(new int[] {3, 2, 2}, Cmyk.toRgb(1, 2, 3, 99));
  }
}
