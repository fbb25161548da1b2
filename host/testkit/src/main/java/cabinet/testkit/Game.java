package cabinet.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Activity;
import cabinet.api.Outcome;
import cabinet.api.scene.Scene;
import cabinet.engine.facts.Json;
import cabinet.engine.facts.Unmet;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Run;
import cabinet.engine.run.Thought;
import cabinet.engine.script.Script;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One run of an activity, driven by a test.
 *
 * <pre>{@code
 * Game game = Game.of(new Snake()).seed(7).option("rows", 6).start();
 * game.act("up", "wait 300");
 * game.expect("snake[0] [1,8]");
 * }</pre>
 */
public final class Game {
  private final Run run;
  private final Script script;
  private final MemoryDisk disk;

  private Game(Builder builder) {
    disk = new MemoryDisk(builder.files);
    run = new Launch(builder.activity, builder.options, builder.seed).start(disk);
    script = Script.on(run, builder.thinkMillis);
  }

  /** Begins to set up a run, with the seed 1 and the default options. */
  public static Builder of(Activity activity) {
    return new Builder(activity);
  }

  /** Carries out script lines: actions, {@code wait}, {@code undo}, {@code hint} and the rest. */
  public Game act(String... lines) {
    for (String line : lines) {
      try {
        script.line(line);
      } catch (Unmet e) {
        throw new AssertionError(e.getMessage(), e);
      }
    }
    return this;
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
    return run.outcome();
  }

  /** Returns what the activity draws now. */
  public Scene scene() {
    return run.scene();
  }

  /** Returns the content of a file that the run was given or has written. */
  public byte[] file(String name) {
    return disk.read(name);
  }

  /** What a run starts from. */
  public static final class Builder {
    private final Activity activity;
    private final Map<String, String> options = new LinkedHashMap<>();
    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private long seed = 1;
    private long thinkMillis = Thought.USUAL_MILLIS;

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

    /** Starts a run. */
    public Game start() {
      return new Game(this);
    }
  }
}
