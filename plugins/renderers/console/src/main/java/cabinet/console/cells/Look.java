package cabinet.console.cells;

import cabinet.api.render.Theme;
import cabinet.api.scene.Colour;

/** A theme's colours as one terminal can show them. */
public final class Look {
  public final int background;
  public final int stage;
  public final int surface;
  public final int line;
  public final int text;
  public final int muted;
  public final int accent;

  /** Whether there is no colour at all, so that characters must carry every meaning. */
  public final boolean mono;

  /** Whether there are too few colours for faint shades to show. */
  public final boolean coarse;

  /** Whether sprites take their plain form. */
  public final boolean plain;

  private final Theme theme;

  /** Creates one. */
  public Look(Theme theme, Traits traits) {
    this.theme = theme;
    mono = traits.depth() == Depth.NONE;
    coarse = mono || traits.depth() == Depth.NAMED;
    plain = mono || !traits.unicode();
    background = theme.argb(Colour.BACKGROUND) & Rgb.MASK;
    stage = rgb(Colour.STAGE);
    surface = rgb(Colour.SURFACE);
    line = rgb(Colour.LINE);
    text = rgb(Colour.TEXT);
    muted = rgb(Colour.MUTED);
    accent = rgb(Colour.ACCENT);
  }

  /** Returns a colour as {@code 0xAARRGGBB}. */
  public int argb(Colour colour) {
    return theme.argb(colour);
  }

  /** Returns a colour for characters as {@code 0xAARRGGBB}. */
  public int ink(Colour colour) {
    return theme.ink(colour);
  }

  /** Returns a colour for characters as it looks on the background. */
  public int rgb(Colour colour) {
    return Rgb.over(background, ink(colour));
  }

  /** Returns the ink for words on a patch of the accent, which without colour is reverse video. */
  public int onAccent() {
    return background | Grid.BOLD | (mono ? Grid.REVERSE : 0);
  }
}
