package cabinet.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Cell;
import cabinet.api.Outcome;
import cabinet.api.media.Sound;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Scene;
import cabinet.api.seats.Seated;
import cabinet.engine.facts.Json;
import cabinet.engine.run.Adviser;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Memory;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.Run;
import cabinet.engine.script.Script;
import cabinet.engine.session.DirectWorker;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One run of an activity, driven by a test. It needs no display, never sleeps, and keeps its files
 * in memory.
 *
 * <pre>{@code
 * Game game = Game.of(new Snake()).seed(7).option("rows", 6).start();
 * game.press("up").advance(300);
 * game.expect("snake[0] [1,8]").expectScreen("Score");
 * }</pre>
 *
 * <p>A failed expectation or a crash is an {@link AssertionError} that shows the screen and names a
 * recording, kept in {@code target/recordings} or else the temporary folder. Input that the
 * activity refuses is a {@link BadInput}.
 *
 * <p>The screen is drawn by the terminal's renderer, so {@code cabinet-console.jar} must be on the
 * class path of a test that looks at it.
 */
public final class Game {
  private final Run run;
  private final Script script;
  private final MemoryDisk disk;
  private final Player player;
  private final Terminal terminal;

  private Game(Builder builder) {
    disk = new MemoryDisk(builder.files, null);
    run =
        new Launch(
                DirectWorker.playable(builder.activity),
                builder.options,
                builder.seed,
                builder.memory)
            .start(disk);
    script = Script.on(run, builder.thinkMillis);
    player = new Player(run, script, Seated.EVERY_SEAT);
    terminal = builder.terminal;
  }

  private Game(Game whole, int seat) {
    run = whole.run;
    script = whole.script;
    disk = whole.disk;
    terminal = whole.terminal;
    player = new Player(run, script, seat);
  }

  /** Begins to set up a run, with the seed 1, the default options and a screen of 80 × 24. */
  public static Builder of(Activity activity) {
    return new Builder(activity);
  }

  /**
   * Returns this same run as one {@linkplain Seated seat} has it: actions, keys and clicks are that
   * seat's, and the screen and the scene are drawn for it. Time and the facts are everybody's.
   *
   * @param seat a number from 1, or {@link Seated#ONLOOKER}
   * @throws IllegalArgumentException if the game has no such seat
   * @since 1.1
   */
  public Game seat(int seat) {
    int seats = run.status().seatCount();
    if (seat != Seated.ONLOOKER && (seat < 1 || seat > seats)) {
      throw new IllegalArgumentException("there is no seat " + seat + ": this game has " + seats);
    }
    return new Game(this, seat);
  }

  /**
   * Returns whether the host would take an action of a seat now.
   *
   * @since 1.1
   */
  public boolean mayMove(int seat) {
    return run.status().mayMove(seat);
  }

  /** Carries out script lines: actions, {@code wait}, {@code undo}, {@code hint} and the rest. */
  public Game act(String... lines) {
    return attempt(() -> List.of(lines).forEach(player::line));
  }

  /**
   * Presses and releases keys in turn, named as in {@link cabinet.api.Keys}. They work as in play:
   * they send actions, move the focus, type at a prompt, undo, redo and hint. A key that has no use
   * fails, unless the run is over. To keep a held action down, {@code act("+left")}.
   */
  public Game press(String... keys) {
    return attempt(() -> List.of(keys).forEach(player::press));
  }

  /** Clicks the one target or button that has a label. */
  public Game click(String label) {
    return attempt(() -> player.click(label, null, false));
  }

  /** Clicks a cell of a grid of targets. A slider has one row, and a column for each value. */
  public Game click(String label, int row, int col) {
    return attempt(() -> player.click(label, new Cell(row, col), false));
  }

  /** Clicks the one target that has a label with the second button. */
  public Game rightClick(String label) {
    return attempt(() -> player.click(label, null, true));
  }

  /** Clicks a cell of a grid of targets with the second button. */
  public Game rightClick(String label, int row, int col) {
    return attempt(() -> player.click(label, new Cell(row, col), true));
  }

  /**
   * Drags the one target that has a label to the one destination that has another.
   *
   * @since 1.1
   */
  public Game drag(String from, String to) {
    return attempt(() -> player.drag(from, null, to, null));
  }

  /**
   * Drags from one target to another, where either may be a grid. The cell of a target that is no
   * grid is 0,0.
   *
   * @since 1.1
   */
  public Game drag(String from, Cell fromCell, String to, Cell toCell) {
    return attempt(() -> player.drag(from, fromCell, to, toCell));
  }

  /**
   * Presses the key of each character in turn, as {@link #press} does.
   *
   * @since 1.1
   */
  public Game type(String text) {
    return press(text.codePoints().mapToObj(Character::toString).toArray(String[]::new));
  }

  /** Lets game time pass, at once. */
  public Game advance(long millis) {
    return act("wait " + millis);
  }

  /** Fails unless a fact is as a script's {@code expect} line says, such as {@code score > 3}. */
  public Game expect(String expectation) {
    return act("expect " + expectation);
  }

  /**
   * Fails unless some lines stand on the screen, one under another, at any place. A line is
   * compared as far as it goes.
   */
  public Game expectScreen(String lines) {
    return expectScreen(lines, "", Map.of());
  }

  /**
   * Fails unless some lines stand on the screen in some colours. Each letter of {@code colours}
   * stands for the character at the same place in {@code lines}, whose ink or paper must be the
   * legend's colour for that letter. A space allows any colour.
   *
   * <pre>{@code
   * game.expectScreen("1 2", "b g", Map.of('b', Colour.BLUE, 'g', Colour.GREEN));
   * }</pre>
   */
  public Game expectScreen(String lines, String colours, Map<Character, Colour> legend) {
    Excerpt excerpt = new Excerpt(lines, colours, legend);
    return attempt(() -> excerpt.find(terminal, player.frame()));
  }

  /** Returns the terminal's screen, as {@code cabinet run --screen} prints it. */
  public String screen() {
    return terminal.text(player.frame());
  }

  /**
   * Returns the fact at a path such as {@code ball.x} or {@code snake[0]}: null, or a Boolean,
   * Long, Double, String, List or Map.
   */
  public @Nullable Object fact(String path) {
    return run.facts().at(path);
  }

  /** Returns a fact that is a whole number. */
  public int number(String path) {
    return Math.toIntExact((Long) Objects.requireNonNull(fact(path), path));
  }

  /** Returns a fact that is a list, with each item as text. */
  public List<String> strings(String path) {
    List<?> items = (List<?>) Objects.requireNonNull(fact(path), path);
    return items.stream().map(String::valueOf).toList();
  }

  /** Returns all the facts, as {@code cabinet run} prints them. */
  public String facts() {
    return Json.write(run.facts().values());
  }

  /** Returns how the run stands. */
  public Outcome outcome() {
    return run.status().outcome();
  }

  /** Returns what the activity draws now. */
  public Scene scene() {
    return player.scene();
  }

  /**
   * Returns the sounds that were played since this was last asked, or the last 200 of them.
   *
   * @since 1.1
   */
  public List<Sound> sounds() {
    return run.news().takeSounds();
  }

  /**
   * Returns the sound that is looping, or {@link Sound#SILENCE}.
   *
   * @since 1.1
   */
  public Sound loop() {
    return run.news().loop().orElse(Sound.SILENCE);
  }

  /** Returns the content of a file that the run was given or has written. */
  public byte[] file(String name) {
    return disk.read(name);
  }

  /**
   * Returns a value that the run remembers, or empty text if it has none of that name.
   *
   * @since 1.1
   */
  public String memory(String name) {
    return run.memory().get(name);
  }

  private Game attempt(Runnable work) {
    try {
      work.run();
      return this;
    } catch (BadInput e) {
      throw e;
    } catch (RuntimeException | StackOverflowError e) {
      throw Evidence.failure(e, run.launch(), this::screen);
    }
  }

  /** What a run starts from. */
  public static final class Builder {
    private final Activity activity;
    private final Map<String, String> options = new LinkedHashMap<>();
    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private long seed = 1;
    private Memory memory = Memory.EMPTY;
    private long thinkMillis = Adviser.USUAL_MILLIS;
    private Terminal terminal = new Terminal(80, 24);

    private Builder(Activity activity) {
      this.activity = activity;
    }

    /** Sets the seed. */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /** Sets an option. */
    public Builder option(String name, Object value) {
      options.put(name, String.valueOf(value));
      return this;
    }

    /**
     * Gives the run a value to recall, as if an earlier run had remembered it.
     *
     * @since 1.1
     */
    public Builder memory(String name, Object value) {
      memory = memory.with(Map.of(name, String.valueOf(value)));
      return this;
    }

    /** Gives the run a text file to read. */
    public Builder file(String name, String text) {
      return file(name, text.getBytes(UTF_8));
    }

    /** Gives the run a file to read. */
    public Builder file(String name, byte[] content) {
      files.put(name, content.clone());
      return this;
    }

    /** Sets the budget of each piece of advice, in milliseconds. */
    public Builder think(long millis) {
      thinkMillis = millis;
      return this;
    }

    /** Sets the size of the screen, in characters. */
    public Builder terminal(int cols, int rows) {
      terminal = new Terminal(cols, rows);
      return this;
    }

    /** Starts a run. */
    public Game start() {
      return new Game(this);
    }
  }
}
