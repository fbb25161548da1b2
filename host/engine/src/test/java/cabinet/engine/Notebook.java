package cabinet.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Facts;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.Outcome;
import cabinet.api.Session;
import cabinet.api.abilities.Advice;
import cabinet.api.abilities.Advised;
import cabinet.api.abilities.Copyable;
import cabinet.api.abilities.Plan;
import cabinet.api.scene.Canvas;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Run;
import cabinet.engine.session.DirectWorker;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An activity that uses every part of the engine, and writes down what happens to it. */
public final class Notebook implements Activity {
  private final boolean copyable;
  private int actionsTaken;

  public Notebook(boolean copyable) {
    this.copyable = copyable;
  }

  public static Run start(boolean copyable) {
    return new Launch(DirectWorker.playable(new Notebook(copyable)), Map.of(), 1)
        .start(new Files());
  }

  public int actionsTaken() {
    return actionsTaken;
  }

  /** A disk on which only {@code missing} is missing, and every file holds its own name. */
  public static final class Files implements Disk {
    public final List<String> touched = new ArrayList<>();

    @Override
    public byte[] read(String name) {
      touched.add(name);
      if (name.equals("missing")) {
        throw new BadInput("missing: no such file");
      }
      return name.getBytes(ISO_8859_1);
    }

    @Override
    public void write(Map<String, byte[]> files) {
      touched.addAll(files.keySet());
    }
  }

  @Override
  public Info info() {
    Info info =
        Info.titled("Notebook")
            .option(Option.text("name", "", "Any text"))
            .control(Control.of("pen", "Pen").setting())
            .control(Control.of("lift", "Lift", "l").held());
    for (String action : "write roll idle tick timer read save pass end spoil".split(" ", -1)) {
      info = info.control(Control.of(action, action));
    }
    return info;
  }

  @Override
  public Session start(Context context) {
    return copyable ? new CopyablePage(context) : new Page(context);
  }

  private class Page implements Advised {
    final Context context;
    String text = "";
    String pen = "";
    boolean computer;

    Page(Context context) {
      this.context = context;
    }

    @Override
    public void on(Action action) {
      actionsTaken++;
      switch (action.name()) {
        case "write" -> note(pen + action.text());
        case "roll" -> note("" + context.random().nextInt(10));
        case "pen" -> pen = action.text();
        case "tick" -> context.tickEvery(action.number());
        case "timer" -> context.startTimer("T", action.number());
        case "read" -> note(read(action.text()));
        case "save" -> context.write(Map.of(action.text(), new byte[0]));
        case "pass" -> {
          note(computer ? "C" : "P");
          computer = !computer;
        }
        case "end" -> {
          note(".");
          context.finish(Outcome.WON);
        }
        case "spoil" -> {
          text = "spoilt" + context.random().nextInt(10);
          throw action.expected("nothing");
        }
        default -> context.announce("Nothing happens.");
      }
    }

    private String read(String name) {
      try {
        return context.readText(name);
      } catch (BadInput e) {
        return "?";
      }
    }

    private void note(String words) {
      text += words;
      context.markUndo();
    }

    @Override
    public void tick() {
      text += (context.isHeld("lift") ? "L" : "t") + context.now();
    }

    @Override
    public void timer(String name) {
      text += name + context.now();
    }

    @Override
    public void draw(Canvas canvas) {
      if (text.equals("cheat")) {
        context.markUndo();
      }
    }

    @Override
    public void report(Facts facts) {
      facts.put("text", text);
      facts.put("pen", pen);
    }

    @Override
    public Advice advice() {
      List<String> plan = computer ? List.of("pass") : List.of("write 1", "write 2", "end");
      return budget -> Plan.of(plan);
    }

    @Override
    public boolean computerToMove() {
      return computer;
    }
  }

  private final class CopyablePage extends Page implements Copyable {
    CopyablePage(Context context) {
      super(context);
    }

    @Override
    public Copyable copy() {
      CopyablePage copy = new CopyablePage(context);
      copy.text = text;
      copy.pen = pen;
      copy.computer = computer;
      return copy;
    }
  }
}
