package org.example.lights;

import cabinet.api.*;
import cabinet.api.abilities.*;
import cabinet.api.render.*;
import cabinet.api.scene.*;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** A plugin written for API 1.0. Never edit it: every later release must compile and run it. */
public class Lights implements Levelled {
  public static void main(String[] args) {
    Cabinet.play(Lights.class, args);
  }

  @Override
  public Info info() {
    return Info.titled("Frozen Lights")
        .id("lights")
        .summary("Put out every light.")
        .version("1.0")
        .rulesVersion(1)
        .option(Option.file("board", "A file of rows").positional())
        .option(Option.number(Levelled.OPTION, 1, 1, 99, "The level"))
        .option(Option.choice("mode", List.of("calm", "timed"), "The mode"))
        .option(Option.number("limit", 60, 1, 600, "Seconds").defaultWhen("mode", "timed", "5"))
        .option(Option.flag("quiet", "No announcements"))
        .option(Option.text("motto", "Lights out", "The status").cosmetic())
        .option(Option.person("player", "Your name"))
        .control(Control.of("flip", "Flip").taking("ROW,COL"))
        .control(Control.of("left", "Move", Keys.named("LEFT")).repeating())
        .control(Control.of("roll", "Roll", "space").once())
        .control(Control.of("peek", "Peek", "v").held())
        .control(Control.of("aim", "Aim").followingPointer())
        .control(Control.of("glow", "Glow").taking("N").setting())
        .control(Control.of("save", "Save", "ctrl-s").when("mode", "calm"))
        .lowest("moves")
        .highest("peeks")
        .waitingForFirstMove();
  }

  @Override
  public List<Level> levels(Setup setup) {
    return List.of(
        Level.of("first", "First", canvas -> canvas.stage(3, 3)),
        Level.broken("Second", "It has no lights."));
  }

  @Override
  public Session start(Context context) {
    String file = context.text("board");
    List<String> rows =
        List.of((file.isEmpty() ? "x..\n.x.\n..x" : context.readText(file)).split("\n"));
    Play play = new Play(context);
    for (int row = 0; row < 3; row++) {
      for (int col = 0; col < 3; col++) {
        if (rows.get(row).charAt(col) == 'x') {
          play.lit.add(new Cell(row, col));
        }
      }
    }
    context.tickEvery(100);
    context.startTimer("limit", context.number("limit") * 1000L);
    context.markSaved(List.copyOf(play.lit));
    return play;
  }

  static final class Play implements Advised, Copyable {
    private final Context context;
    private final Set<Cell> lit = new TreeSet<>();
    private Cell cursor = new Cell(0, 2);
    private Point aim = new Point(0, 0);
    private List<Integer> rolled = List.of();
    private String note = "";
    private int glow;
    private int moves;
    private int peeks;

    Play(Context context) {
      this.context = context;
    }

    @Override
    public void on(Action action) {
      switch (action.name()) {
        case "flip" -> flip(action);
        case "left" -> cursor = cursor.next(Direction.of(action));
        case "aim" -> aim = action.point();
        case "glow" -> glow = action.parts(1).get(0).number();
        case "enter" -> note = action.text();
        case "roll" -> {
          Dice dice = context.random();
          rolled = new ArrayList<>(dice.shuffled(List.of(1, 2, 3, 4)));
          rolled.addAll(List.of(dice.nextInt(100), dice.pick(List.of(7, 8, 9))));
        }
        case "save" -> {
          context.write(Map.of("lights.txt", lit.toString().getBytes(StandardCharsets.UTF_8)));
          context.markSaved(List.copyOf(lit));
        }
        default -> throw new BadInput("no such action");
      }
    }

    private void flip(Action action) {
      Cell cell = action.cell();
      if (!cell.isWithin(3, 3)) {
        throw action.expected("a cell of the board");
      }
      context.markUndo();
      moves++;
      if (!lit.remove(cell)) {
        lit.add(cell);
      }
      context.show(
          lit.isEmpty()
              ? Effect.flash(cell.box(), Colour.GOOD)
              : Effect.pop(cell.box(), Colour.YELLOW));
      if (!context.flag("quiet")) {
        context.announce(lit.size() + " left");
      }
      if (lit.isEmpty()) {
        context.stopTimer("limit");
        context.finish(Outcome.WON);
      }
    }

    @Override
    public void tick() {
      peeks += context.isHeld("peek") ? 1 : 0;
    }

    @Override
    public void timer(String name) {
      context.finish(Outcome.LOST);
    }

    @Override
    public Advice advice() {
      List<String> flips = lit.stream().map(cell -> "flip " + cell).toList();
      return budget -> {
        budget.progress("Looking");
        return budget.isCancelled() || budget.isSpent() ? Plan.none("No time") : Plan.of(flips);
      };
    }

    @Override
    public Copyable copy() {
      Play copy = new Play(context);
      copy.lit.addAll(lit);
      copy.cursor = cursor;
      copy.aim = aim;
      copy.rolled = rolled;
      copy.note = note;
      copy.glow = glow;
      copy.moves = moves;
      copy.peeks = peeks;
      return copy;
    }

    @Override
    public void draw(Canvas canvas) {
      Box board = new Box(0, 0, 3, 3);
      Sprite lamp =
          Sprite.of(Shape.star(new Box(0, 0, 1, 1), Colour.YELLOW.lighter(0.2)))
              .or(Glyphs.of(Colour.YELLOW, "**").on(Colour.SURFACE).plain("()"))
              .turned(1);
      canvas.stage(8, 6);
      canvas.follow(aim);
      canvas.title("Lights");
      canvas.status(context.text("motto"));
      canvas.add(Shape.rect(board, Colour.SURFACE).rounded(0.2).fadingTo(Colour.STAGE));
      canvas.add(
          Shape.oval(Box.around(aim, 0.5, 0.5), Colour.rgb(1, 2, 3).alpha(0.5)).outline(0.1));
      canvas.add(Shape.regular(6, board.moved(4, 0).inset(1), Colour.BLUE.darker(0.3)));
      canvas.add(Shape.line(List.of(new Point(0, 4), new Point(8, 4)), 0.1, Colour.LINE));
      canvas.add(Shape.polygon(List.of(aim, board.centre(), new Point(0, 1)), Colour.MUTED));
      canvas.add(
          Bitmap.of(
              new Box(6, 3, 2, 1), List.of("ab"), Map.of('a', Colour.RED, 'b', Colour.WHITE)));
      lit.forEach(cell -> canvas.add(lamp.at(cell.box()).named("lamp " + cell)));
      canvas.add(Text.of("Frozen", new Box(0, 5, 4, 1), Colour.TEXT).bold());
      canvas.add(Target.grid(board, 3, 3, "Light", "flip {}").draggable().orRightClick("flip {}"));
      canvas.add(Target.slider(new Box(4, 5, 4, 1), glow, 9, "Glow", "glow {}"));
      canvas.add(Target.of(new Box(7, 0, 1, 1), "Dice", "roll"));
      canvas.figure("Moves", moves);
      canvas.meter("Lit", lit.size() / 9.0, lit.size() + " of 9", Colour.ACCENT);
      canvas.preview(
          "Next", Stage.of(1, 1, List.of(Sprite.block(Colour.CYAN).at(new Box(0, 0, 1, 1)))));
      canvas.buttons(
          "Tools", List.of(Button.of("Roll", "roll").selected(true).swatch(Colour.PINK)));
      canvas.note("Note", note, Colour.MUTED);
      canvas.describe("Lit: " + lit);
      if (context.outcome() == Outcome.PLAYING) {
        canvas.prompt("Note:");
      } else {
        canvas.banner("Over", "after " + context.now() + " ms", Colour.GOOD);
      }
    }

    @Override
    public void report(Facts facts) {
      facts.put("lit", lit);
      facts.put("cursor", cursor);
      facts.put("aim", aim);
      facts.put("rolled", rolled);
      facts.put("note", note);
      facts.put("glow", glow);
      facts.put("moves", moves);
      facts.put("peeks", peeks);
      facts.put("left", context.timeLeft("limit"));
      facts.put("saved", context.isSaved(List.copyOf(lit)));
    }
  }

  public static final class Summary implements Renderer {
    @Override
    public String id() {
      return "summary";
    }

    @Override
    public Display open(Surroundings around) throws Unavailable {
      if (around.isTerminal()) {
        throw new Unavailable("it is for pipes");
      }
      java.io.PrintStream out = new java.io.PrintStream(around.out(), true, StandardCharsets.UTF_8);
      return new Display() {
        @Override
        public void show(Frame frame) {
          Scene scene = frame.scene();
          out.println(
              frame.title()
                  + ": "
                  + scene.stage().nodes().size()
                  + " nodes, "
                  + scene.panel().size()
                  + " cards, "
                  + scene.description()
                  + ", "
                  + Integer.toHexString(frame.theme().argb(Colour.WHITE)));
          around.send(Input.Notice.CLOSED);
        }

        @Override
        public void close() {}
      };
    }

    @Override
    public Optional<byte[]> capture(Frame frame, Format format, int width, int height) {
      return Optional.empty();
    }
  }
}
