package cabinet.api.render;

import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Card;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Scene;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A scene, and all that the host puts around it: title and status on top, the stage in the middle,
 * the panel beside it, and prompt, message and key hints below.
 */
public final class Frame {
  /**
   * A replay's time line, which a renderer draws as a wide bar with a knob under the stage.
   *
   * <p>For a press on the bar, and for every drag that began on it, the renderer sends an {@link
   * Input.Pointer} whose action is {@code action + " " + n}. The number {@code n} runs from 0 at
   * the bar's left end to 1000 at its right end. No other gesture carries the action.
   *
   * @param position where the knob is, from 0 to 1; a value outside that range is clamped
   * @param label the text beside the bar, such as {@code 0:12 / 1:30}
   * @param action the first word of the action that the bar sends
   * @since 1.1
   */
  public record SeekBar(double position, String label, String action) {
    /** Clamps the position. NaN, as from dividing by the length of an empty replay, becomes 0. */
    public SeekBar {
      position = position > 0 ? Math.min(1, position) : 0;
    }
  }

  private final Builder parts;

  private Frame(Builder parts) {
    this.parts = parts;
  }

  /** Starts a frame around a scene. */
  public static Builder of(String title, Scene scene) {
    return new Builder(title, scene);
  }

  /** Returns the title, for the top of the screen and for the window. */
  public String title() {
    return parts.scene.title().isEmpty() ? parts.title : parts.scene.title();
  }

  /** Returns the scene. */
  public Scene scene() {
    return parts.scene;
  }

  /** Returns the host's few words for the top right corner, such as the seed. */
  public String corner() {
    return parts.corner;
  }

  /** Returns the colours. */
  public Theme theme() {
    return parts.theme;
  }

  /** Returns the key hints. Where they do not all fit, the last two stay and earlier ones go. */
  public List<Hint> hints() {
    return parts.hints;
  }

  /** Returns the host's list. */
  public Optional<Menu> menu() {
    return Optional.ofNullable(parts.menu);
  }

  /** Returns buttons to show in the scene's banner, such as "Play again". */
  public List<Button> bannerButtons() {
    return parts.bannerButtons;
  }

  /** Returns what the keyboard is on. While it is on nothing, an open prompt has the keyboard. */
  public Highlight focus() {
    return parts.focus;
  }

  /** Returns what the pointer is on. */
  public Highlight hover() {
    return parts.hover;
  }

  /** Returns the part of the stage to show: all of it, unless the player has zoomed in. */
  public Box view() {
    return parts.view != null ? parts.view : parts.scene.stage().box();
  }

  /** Returns the text in the prompt, already masked if it is secret. */
  public String typed() {
    return parts.typed;
  }

  /** Returns the index in {@link #typed} that the cursor stands before. */
  public int cursor() {
    return parts.cursor;
  }

  /** Returns the sentence to keep on the screen, which may be empty. */
  public String message() {
    return parts.message;
  }

  /** Returns what was announced since the frame before, for a display that prints lines. */
  public List<String> announcements() {
    return parts.announcements;
  }

  /** Returns the effects that begin with this frame. */
  public List<Effect> effects() {
    return parts.effects;
  }

  /**
   * Returns the time line of a replay.
   *
   * @since 1.1
   */
  public Optional<SeekBar> seekBar() {
    return Optional.ofNullable(parts.seekBar);
  }

  /**
   * Returns whether the player wants a window to cover the whole screen.
   *
   * @since 1.1
   */
  public boolean isFullScreen() {
    return parts.fullScreen;
  }

  /**
   * Returns a poster for each of the first rows of the {@link #menu}. A renderer may show those
   * rows as a grid of cards in place of the list and the scene, with the other rows as buttons
   * under it. It then sends {@link Input.Columns}.
   *
   * @since 1.1
   */
  public List<Menu.Poster> posters() {
    return parts.posters;
  }

  /**
   * Returns the record that this run can beat.
   *
   * @since 1.1
   */
  public Optional<Card.Figure> best() {
    return Optional.ofNullable(parts.best);
  }

  /**
   * Returns a few figures on a run that has ended, to show with the {@link #bannerButtons}.
   *
   * @since 1.1
   */
  public List<Card.Figure> results() {
    return parts.results;
  }

  /**
   * Returns the number to show while the host counts down to going on, or else 0.
   *
   * @since 1.1
   */
  public int countdown() {
    return parts.countdown;
  }

  /** Collects the parts of a frame. Each method sets what the frame's method of that name gives. */
  public static final class Builder {
    private final String title;
    private final Scene scene;
    private String corner = "";
    private Theme theme = Theme.DARK;
    private List<Hint> hints = List.of();
    private @Nullable Menu menu;
    private List<Button> bannerButtons = List.of();
    private Highlight focus = Highlight.NONE;
    private Highlight hover = Highlight.NONE;
    private @Nullable Box view;
    private String typed = "";
    private int cursor;
    private String message = "";
    private List<String> announcements = List.of();
    private List<Effect> effects = List.of();
    private @Nullable SeekBar seekBar;
    private boolean fullScreen;
    private List<Menu.Poster> posters = List.of();
    private Card.@Nullable Figure best;
    private List<Card.Figure> results = List.of();
    private int countdown;

    private Builder(String title, Scene scene) {
      this.title = title;
      this.scene = scene;
    }

    /** Sets the words in the top right corner. */
    public Builder corner(String corner) {
      this.corner = corner;
      return this;
    }

    /** Sets the colours. */
    public Builder theme(Theme theme) {
      this.theme = theme;
      return this;
    }

    /** Sets the key hints. */
    public Builder hints(List<Hint> hints) {
      this.hints = List.copyOf(hints);
      return this;
    }

    /** Sets the host's list. */
    public Builder menu(Menu menu) {
      this.menu = menu;
      return this;
    }

    /** Sets the buttons in the banner. */
    public Builder bannerButtons(List<Button> bannerButtons) {
      this.bannerButtons = List.copyOf(bannerButtons);
      return this;
    }

    /** Sets what the keyboard is on. */
    public Builder focus(Highlight focus) {
      this.focus = focus;
      return this;
    }

    /** Sets what the pointer is on. */
    public Builder hover(Highlight hover) {
      this.hover = hover;
      return this;
    }

    /** Sets the part of the stage to show. */
    public Builder view(Box view) {
      this.view = view;
      return this;
    }

    /** Sets the text in the prompt, and the cursor's place in it. */
    public Builder typed(String typed, int cursor) {
      this.typed = typed;
      this.cursor = cursor;
      return this;
    }

    /** Sets the sentence to keep on the screen. */
    public Builder message(String message) {
      this.message = message;
      return this;
    }

    /** Sets what was announced since the frame before. */
    public Builder announcements(List<String> announcements) {
      this.announcements = List.copyOf(announcements);
      return this;
    }

    /** Sets the effects that begin. */
    public Builder effects(List<Effect> effects) {
      this.effects = List.copyOf(effects);
      return this;
    }

    /**
     * Sets the time line of a replay.
     *
     * @since 1.1
     */
    public Builder seekBar(SeekBar seekBar) {
      this.seekBar = seekBar;
      return this;
    }

    /**
     * Sets whether a window is to cover the whole screen.
     *
     * @since 1.1
     */
    public Builder fullScreen(boolean fullScreen) {
      this.fullScreen = fullScreen;
      return this;
    }

    /**
     * Sets the posters of the menu's first rows.
     *
     * @since 1.1
     */
    public Builder posters(List<Menu.Poster> posters) {
      this.posters = List.copyOf(posters);
      return this;
    }

    /**
     * Sets the record to beat.
     *
     * @since 1.1
     */
    public Builder best(Card.Figure best) {
      this.best = best;
      return this;
    }

    /**
     * Sets the figures on a run that has ended.
     *
     * @since 1.1
     */
    public Builder results(List<Card.Figure> results) {
      this.results = List.copyOf(results);
      return this;
    }

    /**
     * Sets the number of the count-down.
     *
     * @since 1.1
     */
    public Builder countdown(int countdown) {
      this.countdown = countdown;
      return this;
    }

    /** Returns the frame. The builder can go on to make another. */
    public Frame build() {
      Builder copy = new Builder(title, scene);
      copy.corner(corner).theme(theme).hints(hints).bannerButtons(bannerButtons);
      copy.focus(focus).hover(hover).typed(typed, cursor);
      copy.message(message).announcements(announcements).effects(effects);
      copy.menu = menu;
      copy.view = view;
      copy.seekBar = seekBar;
      copy.fullScreen = fullScreen;
      copy.best = best;
      copy.posters(posters).results(results).countdown(countdown);
      return new Frame(copy);
    }
  }
}
