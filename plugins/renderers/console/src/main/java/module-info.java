import org.jspecify.annotations.NullMarked;

/** The renderers {@code console}, for a terminal, and {@code plain}, for lines of text. */
@NullMarked
module cabinet.console {
  requires cabinet.api;
  // JLine catches signals through sun.misc.Signal.
  requires jdk.unsupported;
  // JLine is shaded into this module, so these are needed only to compile.
  requires static org.jline.terminal;
  requires static org.jline.nativ;
  requires static org.jspecify;

  provides cabinet.api.render.Renderer with
      cabinet.console.ConsoleRenderer,
      cabinet.console.plain.PlainRenderer;
}
