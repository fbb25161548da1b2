package cabinet.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/**
 * One plugin's classes and resources, moved into a package of their own such as {@code plugin1}.
 *
 * <p>Every class that its code names moves with them, unless it is the JDK's or the API's. So two
 * plugins cannot clash, and a plugin can neither replace nor call the page's classes or TeaVM's.
 * That covers TeaVM's annotations too, which are what would let it write JavaScript.
 */
final class Plugin {
  private static final Pattern PREFIX = Pattern.compile("\\bplugin\\d+[./]");
  private static final Pattern UNUSUAL = Pattern.compile("[^\\p{L}\\p{N}_$/]");

  private final String prefix;
  private final SortedMap<String, byte[]> files;
  private final Remapper mover = new Mover();

  Plugin(int number, List<Path> paths) throws Refusal {
    prefix = "plugin" + number + "/";
    files = Archives.read(paths);
  }

  /** Returns whether a class, by its name in the page, is of any plugin. */
  static boolean owns(String className) {
    return PREFIX.matcher(className).lookingAt();
  }

  /** Returns a text with its classes named as their authors know them. */
  static String withOriginalNames(String text) {
    return PREFIX.matcher(text).replaceAll("");
  }

  /** Returns the internal name that one of its classes has in the page. */
  String moved(String className) {
    return mover.map(className.replace('.', '/'));
  }

  /**
   * Returns the class that has an internal name in the page, or null if it is not this plugin's.
   */
  @Nullable ClassNode find(String name) {
    byte[] bytes =
        name.startsWith(prefix) ? files.get(name.substring(prefix.length()) + ".class") : null;
    if (bytes == null) {
      return null;
    }
    ClassNode node = new ClassNode();
    new ClassReader(bytes).accept(new ClassRemapper(node, mover), 0);
    return node.name.equals(name) ? node : null;
  }

  /** Returns its other files, by their names in the page. */
  Map<String, byte[]> resources() {
    Map<String, byte[]> resources = new TreeMap<>();
    files.forEach(
        (name, content) -> {
          if (!name.endsWith(".class")) {
            resources.put(prefix + name, content);
          }
        });
    return resources;
  }

  /** A class file may have quotes and brackets in a name, which must never reach the script. */
  private static String plain(String name) {
    return UNUSUAL.matcher(name).replaceAll(odd -> "_" + odd.group().codePointAt(0) + "_");
  }

  private final class Mover extends Remapper {
    Mover() {
      super(Opcodes.ASM9);
    }

    @Override
    public String map(String name) {
      boolean isJdk =
          (name.startsWith("java/") || name.startsWith("javax/") || name.startsWith("org/w3c/"))
              && ClassLoader.getPlatformClassLoader().getResource(name + ".class") != null;
      return (isJdk || name.startsWith("cabinet/api/") ? "" : prefix) + plain(name);
    }

    @Override
    public String mapMethodName(String owner, String name, String descriptor) {
      return name.equals("<init>") || name.equals("<clinit>") ? name : plain(name);
    }

    @Override
    public String mapInvokeDynamicMethodName(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      return plain(name);
    }

    @Override
    public String mapFieldName(String owner, String name, String descriptor) {
      return plain(name);
    }
  }
}
