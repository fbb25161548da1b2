package cabinet.boot;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Some modules of the shaded jar, whose descriptors are resources in it. */
final class ShadedModules implements ModuleFinder {
  private final Map<String, ModuleReference> modules = new HashMap<>();

  ShadedModules(ShadedLoader loader, List<String> names) throws IOException {
    for (String name : names) {
      byte[] descriptor = loader.read("META-INF/cabinet/" + name + ".module");
      modules.put(name, new Reference(ModuleDescriptor.read(ByteBuffer.wrap(descriptor))));
    }
  }

  @Override
  public Optional<ModuleReference> find(String name) {
    return Optional.ofNullable(modules.get(name));
  }

  @Override
  public Set<ModuleReference> findAll() {
    return new HashSet<>(modules.values());
  }

  private static final class Reference extends ModuleReference {
    Reference(ModuleDescriptor descriptor) {
      super(descriptor, null);
    }

    @Override
    public ModuleReader open() throws IOException {
      throw new IOException("a shaded module's content is read through its class loader");
    }
  }
}
