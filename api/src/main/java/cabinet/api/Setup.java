package cabinet.api;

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
