package cabinet.e2e.authoring;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.model.AccessModifier;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.output.stdout.StdoutOutputGenerator;
import japicmp.util.ModifierHelper;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the changes between two builds of an API that could break a program written for the older.
 *
 * <p>japicmp finds what would no longer compile or link. It allows a sealed type, an enum or a
 * record to grow, but that breaks exhaustive switches and record patterns, so reflection checks
 * those three.
 */
final class ApiComparison {
  /** Renderers send these and only the host switches on them, so they may gain constants. */
  private static final Set<String> OPEN_ENUMS =
      Set.of("cabinet.api.render.Input$Gesture", "cabinet.api.render.Input$Notice");

  private ApiComparison() {}

  /** Returns a description of each breaking change. */
  static List<String> breaks(List<Path> oldJars, List<Path> newJars)
      throws IOException, ClassNotFoundException {
    JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
    options.setAccessModifier(AccessModifier.PROTECTED);
    // The test kit's private parts use the engine, which is not part of the API.
    options.getIgnoreMissingClasses().setIgnoreAllMissingClasses(true);
    List<JApiClass> types =
        new JarArchiveComparator(options).compare(archives(oldJars), archives(newJars));

    Set<String> oldPackages =
        types.stream()
            .filter(type -> type.getOldClass().isPresent())
            .map(type -> packageOf(type.getFullyQualifiedName()))
            .collect(Collectors.toSet());
    List<String> breaks = new ArrayList<>();
    try (URLClassLoader before = loader(oldJars);
        URLClassLoader after = loader(newJars)) {
      for (JApiClass type : types) {
        String name = type.getFullyQualifiedName();
        // japicmp counts a package's own constructors, which no program outside it can call.
        type.getConstructors()
            .removeIf(each -> !ModifierHelper.matchesModifierLevel(each, AccessModifier.PROTECTED));
        if (!type.isBinaryCompatible() || !(type.isSourceCompatible() || isClosed(type, before))) {
          breaks.add(report(type));
        } else if (type.getChangeStatus() == JApiChangeStatus.NEW
            && !name.contains("$")
            && oldPackages.contains(packageOf(name))) {
          breaks.add(name + " is new in an old package, where it can clash with a wildcard import");
        } else if (type.getChangeStatus() != JApiChangeStatus.NEW && !OPEN_ENUMS.contains(name)) {
          List<String> was = fixedParts(before.loadClass(name));
          List<String> is = fixedParts(after.loadClass(name));
          if (!was.equals(is)) {
            breaks.add(name + " had " + was + " and now has " + is);
          }
        }
      }
    }
    return breaks;
  }

  /**
   * Returns whether a type's only incompatible changes are new methods, and nobody else can have
   * implemented it.
   */
  private static boolean isClosed(JApiClass type, ClassLoader before)
      throws ClassNotFoundException {
    Class<?> old = before.loadClass(type.getFullyQualifiedName());
    return old.isSealed()
        && Arrays.stream(old.getPermittedSubclasses())
            .allMatch(kind -> Modifier.isFinal(kind.getModifiers()))
        && type.getCompatibilityChanges().stream().allMatch(change -> change.isSourceCompatible())
        && type.getMethods().stream()
            .allMatch(
                method ->
                    method.isSourceCompatible()
                        || method.getChangeStatus() == JApiChangeStatus.NEW);
  }

  /** Returns a sealed type's kinds, an enum's constants or a record's components. */
  private static List<String> fixedParts(Class<?> type) {
    Stream<String> parts = Stream.empty();
    if (type.isEnum()) {
      parts = Arrays.stream(type.getEnumConstants()).map(value -> ((Enum<?>) value).name());
    } else if (type.isSealed()) {
      parts = Arrays.stream(type.getPermittedSubclasses()).map(Class::getName).sorted();
    } else if (type.isRecord()) {
      parts = Arrays.stream(type.getRecordComponents()).map(Object::toString);
    }
    return parts.toList();
  }

  private static String packageOf(String type) {
    return type.substring(0, type.lastIndexOf('.') + 1);
  }

  private static String report(JApiClass type) {
    Options options = Options.newDefault();
    options.setOutputOnlyModifications(true);
    return new StdoutOutputGenerator(options, new ArrayList<>(List.of(type))).generate();
  }

  private static List<JApiCmpArchive> archives(List<Path> jars) {
    return jars.stream().map(jar -> new JApiCmpArchive(jar.toFile(), "n.a.")).toList();
  }

  private static URLClassLoader loader(List<Path> jars) throws IOException {
    URL[] urls = new URL[jars.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = jars.get(i).toUri().toURL();
    }
    return new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
  }
}
