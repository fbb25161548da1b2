package cabinet.api.scene;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A target that the renderer draws itself, in the panel. */
public final class Button extends Value {
  private final String label;
  private final String action;
  private final boolean selected;
  private final @Nullable Colour swatch;
  private final @Nullable Sprite icon;

  private Button(
      String label,
      String action,
      boolean selected,
      @Nullable Colour swatch,
      @Nullable Sprite icon) {
    this.label = label;
    this.action = action;
    this.selected = selected;
    this.swatch = swatch;
    this.icon = icon;
  }

  /**
   * Returns a button that sends an action. No two in a scene should send the same one. With the
   * action {@code undo} or {@code redo}, which no control can have, it does what the host's key
   * does.
   */
  public static Button of(String label, String action) {
    return new Button(label, action, false, null, null);
  }

  /** Returns it shown as the chosen one of its group, or not. */
  public Button selected(boolean selected) {
    return new Button(label, action, selected, swatch, icon);
  }

  /** Returns it as a patch of colour, with its label on it. */
  public Button swatch(Colour swatch) {
    return new Button(label, action, selected, swatch, icon);
  }

  /**
   * Returns it with a small picture before its label, which a terminal leaves out.
   *
   * @since 1.1
   */
  public Button icon(Sprite icon) {
    return new Button(label, action, selected, swatch, icon);
  }

  /**
   * Returns its picture, if it has one.
   *
   * @since 1.1
   */
  public Optional<Sprite> icon() {
    return Optional.ofNullable(icon);
  }

  /** Returns its colour, if it is a patch of colour. */
  public Optional<Colour> swatch() {
    return Optional.ofNullable(swatch);
  }

  /** Returns what it says. */
  public String label() {
    return label;
  }

  /** Returns the action that it sends. */
  public String action() {
    return action;
  }

  /** Returns whether it is the chosen one of its group. */
  public boolean isSelected() {
    return selected;
  }

  @Override
  @Nullable Object[] parts() {
    return new @Nullable Object[] {label, action, selected, swatch, icon};
  }
}
