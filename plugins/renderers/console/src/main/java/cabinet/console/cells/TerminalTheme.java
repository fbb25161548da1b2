package cabinet.console.cells;

import cabinet.api.render.Theme;
import cabinet.api.scene.Colour;

/** A theme's colours, resolved for one terminal's capabilities. */
public final class TerminalTheme {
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
  public final boolean fewColours;

  /** Whether sprites use their plain ASCII glyphs, because there is no colour or no Unicode. */
  public final boolean plain;

  /** Whether thin and small shapes can be drawn in braille dots. */
  public final boolean braille;

  private final Theme source;

  /** Resolves a theme for a terminal. */
  public TerminalTheme(Theme source, Capabilities capabilities) {
    this.source = source;
    mono = capabilities.depth() == ColourDepth.NONE;
    fewColours = mono || capabilities.depth() == ColourDepth.NAMED;
    plain = mono || !capabilities.unicode();
    braille = capabilities.braille();
    background = source.argb(Colour.BACKGROUND) & Rgb.MASK;
    stage = rgb(Colour.STAGE);
    surface = rgb(Colour.SURFACE);
    line = rgb(Colour.LINE);
    text = rgb(Colour.TEXT);
    muted = rgb(Colour.MUTED);
    accent = rgb(Colour.ACCENT);
  }

  /** Returns a colour as {@code 0xAARRGGBB}. */
  public int argb(Colour colour) {
    return source.argb(colour);
  }

  /** Returns a colour for characters as {@code 0xAARRGGBB}. */
  public int ink(Colour colour) {
    return source.ink(colour);
  }

  /** Returns a colour for characters as it looks on the background. */
  public int rgb(Colour colour) {
    return Rgb.over(background, ink(colour));
  }

  /** Returns the ink for text on the accent colour. Without colour, that is reverse video. */
  public int onAccent() {
    return background | Grid.BOLD | (mono ? Grid.REVERSE : 0);
  }
}
