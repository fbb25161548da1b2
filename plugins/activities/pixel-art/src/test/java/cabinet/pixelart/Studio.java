package cabinet.pixelart;

import cabinet.testkit.Game;

/** Starts the editor on a small picture of the tests' own. */
final class Studio {
  static final String PATTERN = "rrrr\nrwwr\nrwrw\n";
  static final String PALETTE = "r:red\nw:white\nb:#00f\n";

  private Studio() {}

  static Game.Builder withFiles() {
    return Game.of(new PixelArt()).file("flag.txt", PATTERN).file("flag_palette.txt", PALETTE);
  }

  static Game flag() {
    return withFiles().option("name", "flag").start();
  }

  /** Returns the pattern with a slash between its rows. */
  static String rows(Game game) {
    return String.join("/", game.strings("pattern"));
  }

  static String message(Game game) {
    return (String) game.fact("message");
  }
}
