import org.jspecify.annotations.NullMarked;

/**
 * Everything that needs an operating system: the process, files, loading plugins and source, and
 * the workers that supervise their code.
 */
@NullMarked
module cabinet.system {
  requires static jdk.compiler;
  requires static org.jspecify;
  requires transitive cabinet.match;
  requires java.compiler;
  requires java.management;
  requires org.objectweb.asm;
  requires transitive org.objectweb.asm.tree;

  exports cabinet.system.bytecode;
  exports cabinet.system.child;
  exports cabinet.system.files;
  exports cabinet.system.os;
  exports cabinet.system.plugins;
  exports cabinet.system.sound;
  exports cabinet.system.source;
  exports cabinet.system.worker;

  uses cabinet.api.Activity;
  uses cabinet.api.media.Speaker;
  uses cabinet.api.render.Renderer;
}
