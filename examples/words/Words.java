import cabinet.api.*;
import cabinet.api.media.Sound;
import cabinet.api.scene.*;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A word to guess in six tries, the same for everyone each day. */
public class Words implements Activity {
  static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  static final List<String> KEYBOARD = List.of("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM");
  static final int LENGTH = 5;
  static final int TRIES = 6;

  public Info info() {
    return Info.titled("Words")
        .summary("Find the day's five-letter word in six guesses.")
        .option(Option.date("date", "The day whose word to play"))
        .control(Control.of("type", "Letter").typing(LETTERS))
        .control(Control.of("guess", "Guess", "enter"))
        .control(Control.of("erase", "Erase", "backspace").repeating());
  }

  public Session start(Context context) {
    return new Puzzle(context);
  }

  /** What is known of a letter. Besides its colour, each has a shape, and signs in a terminal. */
  enum Mark {
    UNTRIED(Colour.LINE, Colour.TEXT, 0.25, ""),
    ABSENT(Colour.SURFACE, Colour.MUTED, 0.25, "· ·"),
    ELSEWHERE(Colour.YELLOW, Colour.BLACK, 0.9, "( )"),
    RIGHT(Colour.GREEN, Colour.BLACK, 0, "[ ]");

    final Colour ground;
    final Colour ink;
    final double radius;
    final Sprite signs;

    Mark(Colour ground, Colour ink, double radius, String signs) {
      this.ground = ground;
      this.ink = ink;
      this.radius = radius;
      this.signs = Sprite.of().or(Glyphs.of(ink, signs));
    }

    void draw(Canvas canvas, String label, Box box) {
      Box middle = Box.around(box.centre(), box.width(), 1);
      canvas.add(Shape.rect(box, ground).rounded(radius));
      canvas.add(signs.at(middle));
      canvas.add(Text.of(label, middle.inset(box.height() > 2 ? -0.25 : 0), ink).bold());
    }
  }

  /** Marks a guess. Each letter of the word answers for one of the guess, exact ones first. */
  static List<Mark> marks(String guess, String word) {
    Mark[] marks = new Mark[LENGTH];
    List<Character> spare = new ArrayList<>();
    for (int i = 0; i < LENGTH; i++) {
      if (guess.charAt(i) == word.charAt(i)) {
        marks[i] = Mark.RIGHT;
      } else {
        spare.add(word.charAt(i));
      }
    }
    for (int i = 0; i < LENGTH; i++) {
      if (marks[i] == null) {
        marks[i] = spare.remove((Character) guess.charAt(i)) ? Mark.ELSEWHERE : Mark.ABSENT;
      }
    }
    return List.of(marks);
  }

  static class Puzzle implements Session {
    final Context context;
    final int day;
    final String word;
    final List<String> guesses = new ArrayList<>();
    final Mark[] known = new Mark[LETTERS.length()];
    String typed = "";

    Puzzle(Context context) {
      this.context = context;
      day = (int) context.date("date").toEpochDay();
      // Dice of its own put the words in one order for everyone, whatever the run's seed.
      String list = context.resource("words.txt").strip().toUpperCase(Locale.ROOT);
      List<String> words = new Dice(5).shuffled(List.of(list.split("\\s+")));
      word = words.get(Math.floorMod(day, words.size()));
      Arrays.fill(known, Mark.UNTRIED);
    }

    public void on(Action action) {
      if (action.is("type")) {
        String letters = action.text().toUpperCase(Locale.ROOT);
        if (!letters.matches("[A-Z]+")) {
          throw action.expected("letters from A to Z");
        }
        typed = (typed + letters).substring(0, Math.min(LENGTH, typed.length() + letters.length()));
      } else if (action.is("erase")) {
        typed = typed.substring(0, Math.max(0, typed.length() - 1));
      } else if (typed.length() < LENGTH) {
        context.announce("A guess has five letters.");
      } else {
        guess();
      }
    }

    void guess() {
      List<Mark> marks = marks(typed, word);
      for (int i = 0; i < LENGTH; i++) {
        int letter = LETTERS.indexOf(typed.charAt(i));
        known[letter] = marks.get(i).compareTo(known[letter]) > 0 ? marks.get(i) : known[letter];
      }
      boolean won = typed.equals(word);
      guesses.add(typed);
      typed = "";
      if (won || guesses.size() == TRIES) {
        count(won);
        context.announce(won ? "Found in " + guesses.size() + "!" : "The word was " + word + ".");
        context.play(won ? Sound.WIN : Sound.LOSE);
        context.finish(won ? Outcome.WON : Outcome.LOST);
      } else {
        context.play(Sound.CLICK);
      }
    }

    /** Only a day later than the last one counts, so playing it again changes nothing. */
    void count(boolean won) {
      if (day > context.recall("day", Integer.MIN_VALUE)) {
        context.remember("streak", won ? streak() + 1 : 0);
        context.remember("day", day);
        context.remember("played", context.recall("played", 0) + 1);
        if (won) {
          context.remember("in" + guesses.size(), foundIn(guesses.size()) + 1);
        }
      }
    }

    int streak() {
      return context.recall("day", day) >= day - 1 ? context.recall("streak", 0) : 0;
    }

    int foundIn(int tries) {
      return context.recall("in" + tries, 0);
    }

    public void draw(Canvas canvas) {
      canvas.stage(38, 18);
      canvas.status(
          context.text("date")
              + " · Played "
              + context.recall("played", 0)
              + " · Streak "
              + streak());
      for (int row = 0; row < TRIES; row++) {
        boolean done = row < guesses.size();
        String letters = done ? guesses.get(row) : row == guesses.size() ? typed : "";
        for (int i = 0; i < LENGTH; i++) {
          Box box = new Box(1 + 3 * i, 0.3 + 3 * row, 2.5, 2.4);
          Mark mark = done ? marks(letters, word).get(i) : Mark.UNTRIED;
          mark.draw(canvas, i < letters.length() ? letters.substring(i, i + 1) : "", box);
        }
        if (!letters.isEmpty()) {
          canvas.describe(letters + (done ? " " + marks(letters, word) : ""));
        }
      }
      drawKeyboard(canvas);
      if (context.outcome() == Outcome.PLAYING) {
        drawRules(canvas);
      } else {
        drawStatistics(canvas);
      }
    }

    void drawKeyboard(Canvas canvas) {
      for (int row = 0; row < KEYBOARD.size(); row++) {
        for (int i = 0; i < KEYBOARD.get(row).length(); i++) {
          String letter = KEYBOARD.get(row).substring(i, i + 1);
          Box box = new Box(17.5 + (row == 2 ? 3 : row) + 2 * i, 9.5 + 3 * row, 1.5, 2);
          key(canvas, known[LETTERS.indexOf(letter)], letter, box, "type " + letter);
        }
      }
      key(canvas, Mark.UNTRIED, "Del", new Box(17.5, 15.5, 2.5, 2), "erase");
      key(canvas, Mark.UNTRIED, "Go", new Box(34.5, 15.5, 2.5, 2), "guess");
    }

    void key(Canvas canvas, Mark mark, String label, Box box, String action) {
      mark.draw(canvas, label, box);
      canvas.add(Target.of(box, label, action));
    }

    void drawRules(Canvas canvas) {
      String rules = "Find the day's word in six guesses. Any five letters will do for one.";
      canvas.addAll(note(rules, new Box(17.5, 1, 19.5, 2)).wrapped(1));
      List<String> meanings = List.of("in the right place", "somewhere else", "not in the word");
      for (int i = 0; i < meanings.size(); i++) {
        Mark.values()[3 - i].draw(canvas, "A", new Box(17.5, 4.1 + i, 1.5, 0.8));
        canvas.add(note(meanings.get(i), new Box(19.5, 4 + i, 12, 1)));
      }
    }

    void drawStatistics(Canvas canvas) {
      canvas.add(note("Words found, by guesses taken", new Box(17.5, 1, 19.5, 1)));
      int most = 1;
      for (int tries = 1; tries <= TRIES; tries++) {
        most = Math.max(most, foundIn(tries));
      }
      for (int tries = 1; tries <= TRIES; tries++) {
        double length = 15.0 * foundIn(tries) / most;
        boolean today = context.outcome() == Outcome.WON && tries == guesses.size();
        canvas.add(note("" + tries, new Box(17.5, 1 + tries, 1, 1)));
        canvas.add(Shape.rect(18.5, 1.1 + tries, length, 0.8, today ? Colour.GREEN : Colour.LINE));
        canvas.add(note("" + foundIn(tries), new Box(19 + length, 1 + tries, 3, 1)));
      }
    }

    static Text note(String text, Box box) {
      return Text.of(text, box, Colour.MUTED).aligned(Text.Align.LEFT);
    }

    public void report(Facts facts) {
      facts.put("typed", typed);
      facts.put("guesses", guesses);
      facts.put("marks", guesses.stream().map(guess -> marks(guess, word)).toList());
      facts.put("played", context.recall("played", 0));
      facts.put("streak", streak());
    }
  }
}
