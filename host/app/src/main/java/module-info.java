import org.jspecify.annotations.NullMarked;

/** The program: the command line, plugin loading, storage, the live loop and the menu. */
@NullMarked
module cabinet.host {
  requires static org.jspecify;
  requires cabinet.engine;
  requires java.compiler;
  requires java.desktop;
  requires java.management;

  uses cabinet.api.Activity;
  uses cabinet.api.render.Renderer;
}
