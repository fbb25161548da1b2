import org.jspecify.annotations.NullMarked;

/** What Cabinet does with no display: run, check, test, pack, and make a GIF. It has no screens. */
@NullMarked
module cabinet.tools {
  requires static jdk.compiler;
  requires static org.jspecify;
  requires transitive cabinet.system;
  requires de.siegmar.fastcsv;
  requires java.compiler;
  requires java.desktop;
  requires java.xml;
  requires org.objectweb.asm;
  requires org.objectweb.asm.tree;
  requires org.objectweb.asm.tree.analysis;

  exports cabinet.tools.authoring;
  exports cabinet.tools.check;
  exports cabinet.tools.course;
  exports cabinet.tools.export;
  exports cabinet.tools.gif;
  exports cabinet.tools.junit;
  exports cabinet.tools.marking;
  exports cabinet.tools.run;
  exports cabinet.tools.submission;
}
