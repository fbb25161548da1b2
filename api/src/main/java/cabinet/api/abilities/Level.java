package cabinet.api.abilities;

import cabinet.api.scene.Canvas;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One entry in the host's level browser. */
public final class Level {
  private final String key;
  private final String title;
  private final @Nullable String problem;
  private final Consumer<Canvas> preview;

  private Level(String key, String title, @Nullable String problem, Consumer<Canvas> preview) {
    this.key = key;
    this.title = title;
    this.problem = problem;
    this.preview = preview;
  }

  /**
   * Returns a level that can be played.
   *
   * @param key what its records are kept under: the same wherever the level stands in a collection
   * @param title its name, which may be empty
   * @param preview draws it, when the browser shows it
   */
  public static Level of(String key, String title, Consumer<Canvas> preview) {
    return new Level(key, title, null, preview);
  }

  /** Returns a level that keeps its number but cannot be played, for a reason that people see. */
  public static Level broken(String title, String problem) {
    return new Level("", title, problem, canvas -> {});
  }

  /** Returns what its records are kept under. */
  public String key() {
    return key;
  }

  /** Returns its name, which may be empty. */
  public String title() {
    return title;
  }

  /** Returns why it cannot be played. */
  public Optional<String> problem() {
    return Optional.ofNullable(problem);
  }

  /** Draws its preview. */
  public void draw(Canvas canvas) {
    preview.accept(canvas);
  }
}
