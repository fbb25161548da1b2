import org.jspecify.annotations.NullMarked;

/** The program: the command line, plugin loading, storage, the live loop and the menu. */
@NullMarked
module cabinet.host {
  requires static org.jspecify;
  requires cabinet.engine;
  requires java.compiler;
  requires java.desktop;
  requires java.management;
  requires java.xml; // JDK 17 can forget that java.desktop implies it.

  uses cabinet.api.Activity;
  uses cabinet.api.render.Renderer;
}
