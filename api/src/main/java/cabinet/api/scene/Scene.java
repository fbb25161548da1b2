package cabinet.api.scene;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that an activity shows at one moment. A {@link Canvas} makes one. */
public final class Scene extends Value {
  private final String title;
  private final String status;
  private final Stage stage;
  private final List<Card> panel;
  private final @Nullable Prompt prompt;
  private final String cancelAction;
  private final @Nullable Banner banner;
  private final List<String> description;

  Scene(
      String title,
      String status,
      Stage stage,
      List<Card> panel,
      @Nullable Prompt prompt,
      String cancelAction,
      @Nullable Banner banner,
      List<String> description) {
    this.title = title;
    this.status = status;
    this.stage = stage;
    this.panel = List.copyOf(panel);
    this.prompt = prompt;
    this.cancelAction = cancelAction;
    this.banner = banner;
    this.description = List.copyOf(description);
  }

  /** Returns the title that replaces the activity's, or else empty text. */
  public String title() {
    return title;
  }

  /** Returns the few words beside the title. */
  public String status() {
    return status;
  }

  /** Returns the playing area. */
  public Stage stage() {
    return stage;
  }

  /**
   * Returns it with another playing area.
   *
   * @since 1.1
   */
  public Scene withStage(Stage stage) {
    return new Scene(title, status, stage, panel, prompt, cancelAction, banner, description);
  }

  /** Returns the cards beside the stage, the most important first. */
  public List<Card> panel() {
    return panel;
  }

  /** Returns the open question. */
  public Optional<Prompt> prompt() {
    return Optional.ofNullable(prompt);
  }

  /**
   * Returns the action that cancels the open question, or else empty text.
   *
   * @since 1.1
   */
  public String cancelAction() {
    return cancelAction;
  }

  /** Returns the words over the stage. */
  public Optional<Banner> banner() {
    return Optional.ofNullable(banner);
  }

  /** Returns the stage in lines of text, for pipes and screen readers. */
  public List<String> description() {
    return description;
  }

  @Override
  @Nullable Object[] parts() {
    return new @Nullable Object[] {
      title, status, stage, panel, prompt, cancelAction, banner, description
    };
  }
}
