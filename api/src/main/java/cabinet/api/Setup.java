package cabinet.api;

import cabinet.api.media.Image;
import java.time.LocalDate;

/**
 * What a run is given: its options, and the files that a person named. Asking for an option that
 * {@link Info} does not declare is an {@link IllegalArgumentException}.
 */
public interface Setup {
  /** Returns the value of an option, which is empty if it has no default and was not given. */
  String text(String option);

  /** Returns the value of a {@linkplain Option#number number option}. */
  default int number(String option) {
    return Integer.parseInt(text(option));
  }

  /** Returns whether a {@linkplain Option#flag flag} is on. */
  default boolean flag(String option) {
    return text(option).equals("true");
  }

  /**
   * Returns the value of a {@linkplain Option#date date option}.
   *
   * @since 1.1
   */
  default LocalDate date(String option) {
    return LocalDate.parse(text(option));
  }

  /**
   * Returns a PNG that comes with the activity. Its name is that of a resource of the activity's
   * class: a file beside it, or from the top of the jar if it starts with {@code /}. It is loaded
   * once, so this may be called at any time.
   *
   * @throws IllegalArgumentException if it is missing, damaged or too large
   * @since 1.1
   */
  default Image image(String resource) {
    throw new UnsupportedOperationException("only the host loads images");
  }

  /**
   * Returns a text file that comes with the activity, such as a map or a list of words. It is found
   * as an {@link #image} is, and decoded with {@link TextFiles#decode}.
   *
   * @throws IllegalArgumentException if it is missing or too large
   * @since 1.1
   */
  default String resource(String resource) {
    throw new UnsupportedOperationException("only the host loads resources");
  }

  /**
   * Returns the content of a file of up to 16 MiB. It becomes part of the recording, so a replay
   * needs no file.
   *
   * @throws BadInput if it cannot be read; for a missing file the message offers near names
   */
  byte[] read(String file);

  /** Reads a file as {@link #read} does, and decodes it with {@link TextFiles#decode}. */
  default String readText(String file) {
    return TextFiles.decode(read(file));
  }
}
