import cabinet.api.*;
import cabinet.api.media.Sound;
import cabinet.api.scene.*;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Klondike patience, with cards that are dragged and dropped. */
public class Klondike implements Activity {
  static final Box TABLE = new Box(0, 0, 38, 20);
  static final Colour FELT = Colour.rgb(0x135C2E);
  static final Colour BACK = Colour.rgb(0x2360B8);
  static final Colour PAPER = Colour.rgb(0xFBF8EF);
  static final Sprite SHADOW = trim(Shape.rect(-0.06, -0.06, 3.12, 4.16, Colour.BLACK.alpha(0.35)));
  static final Sprite BORDER = trim(Shape.rect(0.2, 0.2, 2.6, 3.6, PAPER.alpha(0.6)).outline(0.06));

  /** Returns a fine detail of a card, which a terminal leaves out. */
  static Sprite trim(Shape shape) {
    return Sprite.of(3, 4, List.of(shape.rounded(0.3))).or(Glyphs.NONE);
  }

  public Info info() {
    return Info.titled("Klondike")
        .summary("Build down in red and black, and send each suit home from ace to king.")
        .control(Control.of("deal", "Deal", "space"))
        .control(Control.of("move", "Move a card").taking("CARD PILE"))
        .control(Control.of("home", "Send a card home").taking("CARD"))
        .lowest("moves");
  }

  public Session start(Context context) {
    return new Game(context);
  }

  record Card(int rank, int suit) {
    boolean isRed() {
      return suit % 2 == 1;
    }

    String figure() {
      return rank > 1 && rank < 11 ? "" + rank : "" + "AJQK".charAt(Math.max(0, rank - 10));
    }

    String name() {
      return figure() + "SHCD".charAt(suit);
    }

    List<Node> face(Box box) {
      Colour ink = Colour.rgb(isRed() ? 0xC81E32 : 0x1A1C28);
      String pip = "♠♥♣♦".substring(suit, suit + 1);
      return List.of(
          SHADOW.at(box),
          Shape.rect(box, PAPER).fadingTo(PAPER.darker(0.08)).rounded(0.3),
          Text.of(figure(), new Box(box.x() + 0.25, box.y(), 1.5, 1), ink).bold(),
          Text.of(pip, new Box(box.x() + 1.75, box.y(), 1, 1), ink),
          Text.of(pip, new Box(box.x(), box.y() + 1.2, 3, 2.6), ink));
    }
  }

  /** Cards from the bottom up, of which the first few lie face down. */
  static class Pile {
    final String name;
    final Box base;
    final List<Card> cards = new ArrayList<>();
    int hidden;

    Pile(String name, double x, double y) {
      this.name = name;
      base = new Box(x, y, 3, 4);
    }

    boolean isColumn() {
      return name.startsWith("column");
    }

    Card top() {
      return cards.isEmpty() ? null : cards.get(cards.size() - 1);
    }

    /** Faces stand on whole units, so that each has a row of its own in a terminal. */
    Box place(int index) {
      double down = index < hidden ? index / 2.0 : (hidden + 1) / 2 + index - hidden;
      return base.moved(0, isColumn() ? down : 0);
    }
  }

  static class Game implements Session {
    final Context context;
    final Pile stock = new Pile("stock", 1, 1);
    final Pile waste = new Pile("waste", 5, 1);
    final List<Pile> homes = new ArrayList<>();
    final List<Pile> piles = new ArrayList<>(List.of(stock, waste));
    int moves;

    Game(Context context) {
      this.context = context;
      List<Card> deck = IntStream.range(0, 52).mapToObj(i -> new Card(i % 13 + 1, i / 13)).toList();
      stock.cards.addAll(context.random().shuffled(deck));
      for (int i = 0; i < 4; i++) {
        homes.add(new Pile("home" + (i + 1), 1 + i % 2 * 4, 10 + i / 2 * 5));
      }
      piles.addAll(homes);
      for (int i = 0; i < 7; i++) {
        Pile column = new Pile("column" + (i + 1), 10 + 4 * i, 1);
        shift(stock, stock.cards.size() - i - 1, column);
        column.hidden = i;
        piles.add(column);
      }
    }

    public void on(Action action) {
      if (isAllOpen()) {
        return;
      } else if (action.is("deal")) {
        deal();
        return;
      }
      String name = action.is("move") ? action.parts(2).get(0).text() : action.text();
      for (Pile from : piles) {
        for (int i = firstFree(from); i < from.cards.size(); i++) {
          if (from.cards.get(i).name().equals(name)) {
            move(from, i, action.is("move") ? pile(action) : homes.get(from.cards.get(i).suit()));
            return;
          }
        }
      }
      throw action.expected("a card that is free to move, like 10H");
    }

    Pile pile(Action move) {
      String name = move.parts(2).get(1).text();
      return piles.stream()
          .filter(pile -> pile.name.equals(name) && pile != stock && pile != waste)
          .findFirst()
          .orElseThrow(() -> move.expected("a pile from column1 to column7 or home1 to home4"));
    }

    /** Returns the index of the deepest card that can be picked up. */
    int firstFree(Pile pile) {
      int size = pile.cards.size();
      return pile == stock ? size : pile.isColumn() ? pile.hidden : Math.max(0, size - 1);
    }

    void deal() {
      if (stock.top() != null) {
        shift(stock, stock.cards.size() - 1, waste);
      } else if (waste.top() == null) {
        return;
      } else {
        while (waste.top() != null) {
          shift(waste, waste.cards.size() - 1, stock);
        }
      }
      moved(Sound.CLICK);
    }

    void move(Pile from, int index, Pile wanted) {
      Card card = from.cards.get(index);
      Pile to = wanted.isColumn() ? wanted : homes.get(card.suit());
      Card top = to.top();
      boolean fits =
          to.isColumn()
              ? top == null
                  ? card.rank() == 13
                  : top.rank() == card.rank() + 1 && top.isRed() != card.isRed()
              : card == from.top() && card.rank() == to.cards.size() + 1;
      if (fits) {
        shift(from, index, to);
        from.hidden = Math.max(0, Math.min(from.hidden, from.cards.size() - 1));
        moved(to.isColumn() ? Sound.CLICK : chime(card));
      } else if (to != from) {
        context.announce(card.name() + (to.isColumn() ? " does not fit there." : " must wait."));
      }
    }

    void moved(Sound sound) {
      moves++;
      context.markUndo();
      context.play(sound);
      if (isAllOpen()) {
        context.tickEvery(90);
      }
    }

    boolean isAllOpen() {
      return piles.stream().allMatch(pile -> pile.hidden == 0);
    }

    /**
     * With every column open the game is as good as won, and the lowest card can always go home.
     */
    public void tick() {
      Pile home = homes.stream().min((a, b) -> a.cards.size() - b.cards.size()).orElseThrow();
      if (home.cards.size() == 13) {
        context.remember("won", context.recall("won", 0) + 1);
        context.play(Sound.WIN);
        context.finish(Outcome.WON);
        return;
      }
      Card card = new Card(home.cards.size() + 1, homes.indexOf(home));
      piles.forEach(pile -> pile.cards.remove(card));
      home.cards.add(card);
      context.play(chime(card));
    }

    static Sound chime(Card card) {
      return Sound.tone(400 + 40 * card.rank(), 90).fading().volume(0.5);
    }

    static void shift(Pile from, int index, Pile to) {
      List<Card> run = from.cards.subList(index, from.cards.size());
      to.cards.addAll(run);
      run.clear();
    }

    public void draw(Canvas canvas) {
      canvas.stage(TABLE.width(), TABLE.height());
      canvas.add(Shape.rect(TABLE, FELT));
      canvas.add(Target.of(stock.base, "Stock", "deal"));
      piles.forEach(pile -> draw(pile, canvas));
      canvas.status("Moves " + moves + " · Games won " + context.recall("won", 0));
      canvas.addAll(
          Text.of("Right click or F sends home", new Box(1, 7, 7, 2), FELT.lighter(0.6))
              .wrapped(1));
      if (context.outcome() == Outcome.WON) {
        canvas.banner("You win!", "in " + moves + " moves", Colour.GOOD);
      }
    }

    void draw(Pile pile, Canvas canvas) {
      int size = pile.cards.size();
      String sign = homes.contains(pile) ? "" + "♠♥♣♦".charAt(homes.indexOf(pile)) : "";
      canvas.add(Shape.rect(pile.base, Colour.rgb(0x1F742F)).rounded(0.3));
      canvas.add(Text.of(pile.isColumn() ? "K" : sign, pile.base.inset(0.7), FELT.lighter(0.45)));
      List<Node> nodes = new ArrayList<>();
      List<Integer> starts = new ArrayList<>();
      for (int i = 0; i < size; i++) {
        Box box = pile.place(i);
        starts.add(nodes.size());
        if (pile == stock ? i == size - 1 : i < pile.hidden) {
          Shape back = Shape.rect(box, BACK.darker(i % 2 * 0.2)).rounded(0.3);
          nodes.addAll(List.of(SHADOW.at(box), back, BORDER.at(box)));
        } else if (pile != stock && (pile.isColumn() || i >= size - 2)) {
          nodes.addAll(pile.cards.get(i).face(box));
        }
      }
      canvas.addAll(nodes);
      for (int i = firstFree(pile); i < size; i++) {
        String card = pile.cards.get(i).name();
        Box box = pile.place(i);
        Box uncovered = new Box(box.x(), box.y(), 3, i == size - 1 ? 4 : 1);
        canvas.add(
            Target.of(uncovered, card, "move " + card + " {to}")
                .carrying(nodes.subList(starts.get(i), nodes.size()))
                .orRightClick("home " + card));
      }
      if (pile != stock && pile != waste) {
        Box top = pile.place(Math.max(0, size - 1));
        Box room = new Box(top.x(), top.y(), 3, pile.isColumn() ? TABLE.bottom() - top.y() : 4);
        canvas.add(Target.of(room, pile.name, pile.name).destination());
      }
      canvas.describe(pile.name + ": " + String.join(" ", seen(pile)));
    }

    List<String> seen(Pile pile) {
      int hidden = pile == stock ? pile.cards.size() : pile.hidden;
      return IntStream.range(0, pile.cards.size())
          .mapToObj(i -> i < hidden ? "?" : pile.cards.get(i).name())
          .toList();
    }

    public void report(Facts facts) {
      facts.put("moves", moves);
      facts.put("won", context.recall("won", 0));
      piles.forEach(pile -> facts.put(pile.name, seen(pile)));
    }
  }
}
