package cabinet.tetris.rules;

import java.util.List;

/** The seven pieces, each named for the letter that it looks like. */
public enum Kind {
  I("1111"),
  J("100/111"),
  L("001/111"),
  O("11/11"),
  S("011/110"),
  T("010/111"),
  Z("110/011");

  /** All of them, in the order of {@link #LETTERS}. */
  public static final List<Kind> ALL = List.of(values());

  /** Their letters. */
  public static final String LETTERS = "IJLOSTZ";

  private final String picture;

  Kind(String picture) {
    this.picture = picture;
  }

  /** Returns its letter. */
  public char letter() {
    return name().charAt(0);
  }

  /** Returns its squares as it enters, with no empty row or column. */
  public Grid grid() {
    return Grid.of(picture.split("/", -1));
  }
}
