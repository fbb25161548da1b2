package cabinet.export;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Date;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.teavm.parsing.ClasspathResourceProvider;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;

/** Every class that TeaVM may read: the plugins', Cabinet's, and those of its own library. */
final class CompilerInput implements ResourceProvider {
  private static final String CLASS = ".class";

  /** TeaVM's classes whose casts and divisions are the caller's, as in {@code Math.floorDiv}. */
  private static final Pattern NUMBER_CLASSES =
      Pattern.compile("org/teavm/classlib/java/lang/T(Math|Double|Float)\\.class");

  private final ResourceProvider teavm =
      new ClasspathResourceProvider(CompilerInput.class.getClassLoader());
  private final Map<String, byte[]> cabinet;
  private final List<Plugin> plugins;
  private final ClassNode main;

  CompilerInput(Map<String, byte[]> cabinet, List<Plugin> plugins, ClassNode main) {
    this.cabinet = cabinet;
    this.plugins = plugins;
    this.main = main;
  }

  @Override
  public Iterator<Resource> getResources(String name) {
    if (NUMBER_CLASSES.matcher(name).matches()) {
      try (InputStream in = teavm.getResource(name).open()) {
        return mended(parse(in.readAllBytes()));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    } else if (!name.endsWith(CLASS) || !(name.startsWith("cabinet/") || Plugin.owns(name))) {
      // The JDK's own classes are never compiled: they are not ours to put in a page.
      boolean isJdk = ClassLoader.getPlatformClassLoader().getResource(name) != null;
      return isJdk ? Collections.emptyIterator() : teavm.getResources(name);
    }
    ClassNode node = find(name.substring(0, name.length() - CLASS.length()));
    return node == null ? Collections.emptyIterator() : mended(node);
  }

  private static Iterator<Resource> mended(ClassNode node) {
    Instructions.mend(node);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    node.accept(new ClassRemapper(writer, new StandInNames()));
    return List.<Resource>of(new InMemory(writer.toByteArray())).iterator();
  }

  /** Returns a class of a plugin or of Cabinet, by its internal name in the page. */
  @Nullable ClassNode find(String name) {
    if (name.equals(main.name)) {
      return main;
    }
    for (Plugin plugin : plugins) {
      ClassNode node = plugin.find(name);
      if (node != null) {
        return node;
      }
    }
    byte[] bytes = cabinet.get(name + CLASS);
    return bytes == null ? null : parse(bytes);
  }

  private static ClassNode parse(byte[] bytes) {
    ClassNode node = new ClassNode();
    new ClassReader(bytes).accept(node, 0);
    return node;
  }

  @Override
  public void close() {
    teavm.close();
  }

  /** Gives a stand-in such as our {@code THashMap} the name of the class that it stands in for. */
  private static final class StandInNames extends Remapper {
    private static final Pattern STAND_IN = Pattern.compile("cabinet/web/jdk/(.*/)T([A-Z].*)");

    StandInNames() {
      super(Opcodes.ASM9);
    }

    @Override
    public String map(String name) {
      return STAND_IN.matcher(name).replaceFirst("$1$2");
    }
  }

  private static final class InMemory implements Resource {
    private final byte[] content;

    InMemory(byte[] content) {
      this.content = content;
    }

    @Override
    public InputStream open() {
      return new ByteArrayInputStream(content);
    }

    @Override
    public @Nullable Date getModificationDate() {
      return null;
    }
  }
}
