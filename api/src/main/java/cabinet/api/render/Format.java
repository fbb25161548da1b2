package cabinet.api.render;

/** What {@link Renderer#capture} can be asked for. */
public enum Format {
  /** A terminal's screen as UTF-8 lines, with the size in cells. It is legible without colour. */
  TEXT,
  /** A terminal's screen as UTF-8 lines with 24-bit colour codes, with the size in cells. */
  ANSI,
  /** A window's picture, with the size in pixels. */
  PNG
}
