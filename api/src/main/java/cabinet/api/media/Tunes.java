package cabinet.api.media;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Reads the notation of {@link Sound#tune}. */
final class Tunes {
  /** The letters of an octave, each at its number of semitones above C. */
  private static final String LETTERS = "C D EF G A B";

  private static final int A4 = 4 * 12 + 9;

  private Tunes() {}

  static Sound parse(String tune, int beatMillis) {
    List<Sound> notes = new ArrayList<>();
    double beats = 0;
    for (StringTokenizer words = new StringTokenizer(tune, " \t\r\n|"); words.hasMoreTokens(); ) {
      String word = words.nextToken();
      int colon = word.indexOf(':');
      String name = colon < 0 ? word : word.substring(0, colon);
      // Both ends are rounded from the count of beats, so that tunes played together keep in step.
      int start = (int) (beats * beatMillis + 0.5);
      beats += colon < 0 ? 1 : beats(word, word.substring(colon + 1));
      int millis = (int) (beats * beatMillis + 0.5) - start;
      Sound note = name.equals("-") ? Sound.rest(millis) : Sound.tone(hertz(word, name), millis);
      notes.add(Sound.rest(start).then(note));
    }
    return Sound.mix(notes);
  }

  private static double beats(String word, String number) {
    try {
      double beats = Double.parseDouble(number);
      if (beats > 0) {
        return beats;
      }
    } catch (NumberFormatException e) {
      // It gets the same message as a number that is too small.
    }
    throw new IllegalArgumentException(
        "'" + word + "' in a tune needs a number of beats after its colon, such as 2 or 0.5");
  }

  private static double hertz(String word, String name) {
    int letter = name.length() < 2 ? -1 : LETTERS.indexOf(Character.toUpperCase(name.charAt(0)));
    String sign = letter < 0 ? "" : name.substring(1, name.length() - 1);
    int octave = letter < 0 ? 0 : name.charAt(name.length() - 1) - '0';
    int shift = sign.equals("#") ? 1 : sign.equals("b") ? -1 : 0;
    if (octave < 1 || octave > 8 || (shift == 0 && !sign.isEmpty())) {
      throw new IllegalArgumentException(
          "'"
              + word
              + "' in a tune is not a note; write a letter and an octave from 1 to 8, such as C4,"
              + " F#5 or Bb3, or - for a rest");
    }
    return 440 * StrictMath.pow(2, (octave * 12 + letter + shift - A4) / 12.0);
  }
}
