package cabinet.boot;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ModuleVisitor;
import org.objectweb.asm.Opcodes;

/**
 * A step of the build that merges the descriptors of the host's modules, as Shade merges their
 * jars. The compiler has checked the boundaries between them, and defining each one at run time
 * would add about 12 ms to every start. The result exports nothing.
 */
public final class MergeModules {
  private MergeModules() {}

  /** Takes the file to write, and then the modular jars. */
  public static void main(String[] args) throws IOException {
    ModuleFinder parts =
        ModuleFinder.of(Stream.of(args).skip(1).map(Path::of).toArray(Path[]::new));
    Set<String> packages = new TreeSet<>();
    Map<String, Integer> required = new TreeMap<>();
    Set<String> services = new TreeSet<>();
    for (ModuleReference reference : parts.findAll()) {
      ModuleDescriptor part = reference.descriptor();
      packages.addAll(part.packages());
      services.addAll(part.uses());
      for (Requires each : part.requires()) {
        // An optional module, such as the compiler, is read if this Java has it.
        boolean optional = each.modifiers().contains(Requires.Modifier.STATIC);
        if (parts.find(each.name()).isEmpty()) {
          required.merge(each.name(), optional ? Opcodes.ACC_STATIC_PHASE : 0, Math::min);
        }
      }
    }
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V17, Opcodes.ACC_MODULE, "module-info", null, null, null);
    String version = parts.find(Boot.HOST).orElseThrow().descriptor().rawVersion().orElseThrow();
    ModuleVisitor module = writer.visitModule(Boot.HOST, 0, version);
    required.forEach((name, flags) -> module.visitRequire(name, flags, null));
    packages.forEach(name -> module.visitPackage(name.replace('.', '/')));
    services.forEach(name -> module.visitUse(name.replace('.', '/')));
    Files.write(Path.of(args[0]), writer.toByteArray());
  }
}
