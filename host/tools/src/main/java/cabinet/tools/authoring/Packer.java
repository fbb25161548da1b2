package cabinet.tools.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.BadInput;
import cabinet.system.files.InputFiles;
import cabinet.system.plugins.Service;
import cabinet.system.source.Build;
import cabinet.system.source.Javac;
import cabinet.system.source.SourceFile;
import cabinet.system.source.Sources;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Makes a modular plugin jar of source. A module cannot have classes in the default package, so
 * those move to one named after the plugin.
 *
 * <p>Source with libraries becomes a plain jar that has their content too. As a module it would
 * have to declare whatever they require and use, which most libraries do not say.
 */
public final class Packer {
  /** One time for every entry, so that the same source gives the same jar. */
  private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private static final Pattern JDK_PACKAGE =
      Pattern.compile("\\b(?:javax?|jdk|org|com)(?:\\.[a-z][a-z0-9]*+)++");

  private final Build build;
  private final List<Class<?>> services = new ArrayList<>();
  private final List<SourceFile> files = new ArrayList<>();
  private final String home;
  private boolean moved;

  private Packer(Build build) {
    this.build = build;
    for (Service service : Service.values()) {
      if (!build.providers(service.type()).isEmpty()) {
        services.add(service.type());
      }
    }
    if (services.isEmpty()) {
      throw new BadInput(
          build.source().path() + " has no class that implements Activity or Renderer");
    }
    Class<?> first = build.providers(services.get(0)).get(0);
    home =
        first.getPackageName().isEmpty()
            ? JavaNames.packageFor(first.getSimpleName())
            : first.getPackageName();
  }

  /**
   * Returns the bytes of the jar. None of the author's code is run.
   *
   * @throws BadInput if it does not compile, or provides nothing
   */
  public static byte[] pack(Sources source) {
    return new Packer(source.compile()).jar();
  }

  private byte[] jar() {
    for (SourceFile file : build.sources()) {
      boolean homeless = file.packageName().isEmpty() && !file.stem().equals("package-info");
      moved |= homeless;
      // On the first line, so that every line keeps its number.
      files.add(
          homeless ? new SourceFile(file.path(), "package " + home + "; " + file.text()) : file);
    }
    Map<String, byte[]> entries = new TreeMap<>();
    build
        .resources()
        .forEach(
            (name, file) -> {
              byte[] content = InputFiles.read(file.toString());
              entries.put(name, content);
              if (moved) {
                // A name without a leading slash is looked for in the class's package.
                entries.put(home.replace('.', '/') + "/" + name, content);
              }
            });
    if (build.libraries().isEmpty()) {
      files.add(build.source().moduleInfo().orElseGet(this::moduleInfo));
    } else {
      for (Class<?> service : services) {
        String names = String.join("\n", providerNames(service));
        entries.put("META-INF/services/" + service.getName(), names.getBytes(UTF_8));
      }
    }
    new Javac(build.source().path())
        .forJar(files, build.libraries())
        .classes()
        .forEach((name, bytes) -> entries.put(name.replace('.', '/') + ".class", bytes));
    build.addLibrariesTo(entries);
    return zip(entries);
  }

  private SourceFile moduleInfo() {
    StringBuilder text = new StringBuilder("open module " + home + " { requires cabinet.api;");
    jdkModules().forEach(module -> text.append(" requires ").append(module).append(';'));
    for (Class<?> service : services) {
      String names = String.join(", ", providerNames(service));
      text.append(" provides " + service.getName() + " with " + names + ";");
    }
    return new SourceFile(Path.of(SourceFile.MODULE_INFO), text + " }");
  }

  private List<String> providerNames(Class<?> service) {
    return build.providers(service).stream().map(type -> provider(service, type)).toList();
  }

  /**
   * A provider must be public, so a class that is not gets a public one that creates it. In a plain
   * jar that has to be a subclass.
   */
  private String provider(Class<?> service, Class<?> type) {
    String inPackage = type.getPackageName().isEmpty() ? home : type.getPackageName();
    String name = (type.getPackageName().isEmpty() ? home + "." : "") + type.getCanonicalName();
    if (Modifier.isPublic(type.getModifiers())
        && type.getEnclosingClass() == null
        && type.getConstructors().length > 0) {
      return name;
    }
    String factory = type.getSimpleName() + "$" + service.getSimpleName();
    String made = name.substring(inPackage.length() + 1);
    if (!build.libraries().isEmpty() && Modifier.isFinal(type.getModifiers())) {
      throw new BadInput(
          "to be packed with libraries, " + made + " must be public, and in a file of its own");
    }
    String rest =
        build.libraries().isEmpty()
            ? "{ public static "
                + service.getName()
                + " provider() { return new "
                + made
                + "(); } }"
            : "extends " + made + " {}";
    String text = "package " + inPackage + "; public class " + factory + " " + rest;
    files.add(new SourceFile(Path.of(factory + ".java"), text));
    return inPackage + "." + factory;
  }

  /** Returns the JDK's modules whose packages the source names. */
  private Set<String> jdkModules() {
    Set<String> named = new HashSet<>();
    for (SourceFile file : build.sources()) {
      JDK_PACKAGE.matcher(file.text()).results().map(MatchResult::group).forEach(named::add);
    }
    Set<String> modules = new TreeSet<>();
    for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
      for (ModuleDescriptor.Exports exported : module.descriptor().exports()) {
        if (!exported.isQualified() && named.contains(exported.source())) {
          modules.add(module.descriptor().name());
        }
      }
    }
    return modules;
  }

  private static byte[] zip(Map<String, byte[]> entries) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> content : entries.entrySet()) {
        ZipEntry entry = new ZipEntry(content.getKey());
        entry.setTimeLocal(TIME);
        zip.putNextEntry(entry);
        zip.write(content.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
