package cabinet.sokoban;

import cabinet.api.BadInput;
import cabinet.api.abilities.Level;
import cabinet.sokoban.reader.LevelFile;
import cabinet.sokoban.reader.Reading;
import cabinet.sokoban.rules.BadLevelException;
import cabinet.sokoban.rules.Par;
import cabinet.sokoban.view.Thumbnail;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;

/** A collection as the host sees it: a list to browse, and messages that name the file. */
final class Shelf {
  private final String name;
  private final LevelFile file;

  private final List<Par> pars;

  private Shelf(String name, LevelFile file, List<Par> pars) {
    this.name = name;
    this.file = file;
    this.pars = pars;
  }

  static Shelf of(String name, String text, Reading reading) {
    try {
      return new Shelf(name, LevelFile.read(text, reading), List.of());
    } catch (BadLevelException e) {
      throw new BadInput(name + " cannot be played: " + e.reason());
    }
  }

  static Shelf of(Bundled collection) {
    return new Shelf("the bundled set", LevelFile.read(collection.levels()), collection.pars());
  }

  /** The level with a number from 1. */
  Puzzle puzzle(int number) {
    if (number > file.size()) {
      String has = file.size() == 1 ? "only level 1" : "levels 1 to " + file.size();
      throw new BadInput("there is no level " + number + ": " + name + " has " + has);
    }
    int index = number - 1;
    try {
      Par par = pars.isEmpty() ? null : pars.get(index);
      return new Puzzle(file.level(index), number, file.size(), file.title(index), par);
    } catch (BadLevelException e) {
      String place = name + ", line " + file.line(index);
      throw new BadInput(place + ": level " + number + " cannot be played: " + e.reason());
    }
  }

  /** Each level is read when the browser asks for it, as a file may hold a million. */
  List<Level> listing() {
    return new AbstractList<>() {
      @Override
      public Level get(int index) {
        return entry(Objects.checkIndex(index, size()));
      }

      @Override
      public int size() {
        return file.size();
      }
    };
  }

  private Level entry(int index) {
    String title = Objects.requireNonNullElse(file.title(index), "");
    try {
      return Level.of(
          key(file.level(index).rows()),
          title,
          canvas -> Thumbnail.draw(canvas, file.level(index)));
    } catch (BadLevelException e) {
      return Level.broken(title, e.reason());
    }
  }

  /** Records are kept under this, so it must never change. It is the board's 64-bit FNV-1a. */
  private static String key(List<String> rows) {
    String board = String.join("\n", rows);
    long hash = 0xCBF29CE484222325L;
    for (int i = 0; i < board.length(); i++) {
      hash = (hash ^ board.charAt(i)) * 0x100000001B3L;
    }
    return Long.toHexString(hash);
  }
}
