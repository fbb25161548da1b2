package cabinet.tetris.rules;

import cabinet.api.BadInput;
import cabinet.api.Dice;
import java.util.ArrayList;
import java.util.List;

/** The endless supply of pieces. It deals in rounds, and the rules differ in what a round holds. */
public abstract class Dealer {
  private final List<Kind> coming = new ArrayList<>();

  private Dealer() {}

  /** Returns one that picks each piece afresh. */
  public static Dealer uniform(Dice dice) {
    return new Dealer() {
      @Override
      List<Kind> round() {
        return List.of(dice.pick(Kind.ALL));
      }
    };
  }

  /** Returns one that deals all seven in a random order, then all seven again. */
  public static Dealer bag(Dice dice) {
    return new Dealer() {
      @Override
      List<Kind> round() {
        return dice.shuffled(Kind.ALL);
      }
    };
  }

  /**
   * Returns one that deals one or more letters, in either case, over and over.
   *
   * @throws BadInput if a letter is not a piece
   */
  public static Dealer repeating(String letters) {
    List<Kind> sequence = new ArrayList<>();
    for (int i = 0; i < letters.length(); i++) {
      int index = Kind.LETTERS.indexOf(Character.toUpperCase(letters.charAt(i)));
      if (index < 0) {
        String culprit = Character.toString(letters.codePointAt(i));
        throw new BadInput(
            "--pieces has '"
                + culprit
                + "', which is not a piece: use the letters "
                + Kind.LETTERS);
      }
      sequence.add(Kind.ALL.get(index));
    }
    return new Dealer() {
      @Override
      List<Kind> round() {
        return sequence;
      }
    };
  }

  abstract List<Kind> round();

  /** Takes the next piece. */
  final Kind deal() {
    prepare(1);
    return coming.remove(0);
  }

  /** Returns the pieces that will be dealt next. */
  final List<Kind> peek(int count) {
    prepare(count);
    return List.copyOf(coming.subList(0, count));
  }

  private void prepare(int count) {
    while (coming.size() < count) {
      coming.addAll(round());
    }
  }
}
