package cabinet.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.objectweb.asm.tree.ClassNode;

/**
 * Makes one page. The host has this class in a loader of its own and calls it by reflection, so its
 * public methods take only the JDK's types.
 */
public final class Exporter {
  private static final String TEMPLATE = "cabinet/web/display/page.html";
  private static final int MOST_ERRORS = 20;
  private static final int LARGEST_RESOURCES = 32 << 20;

  private final SortedMap<String, byte[]> cabinet;
  private final Consumer<String> messages;
  private final BiFunction<String, byte[], byte[]> converter;
  private final Map<List<Path>, Plugin> plugins = new LinkedHashMap<>();
  private final List<String> activities = new ArrayList<>();

  /**
   * Starts a page with no activities.
   *
   * @param cabinet the jars or folders with Cabinet's classes for a page
   * @param messages takes each line of progress, and each warning
   * @param converter takes the name and content of a plugin's resource, and gives the page's copy
   */
  public Exporter(
      List<Path> cabinet, Consumer<String> messages, BiFunction<String, byte[], byte[]> converter)
      throws Refusal {
    this.converter = converter;
    this.cabinet = Archives.read(cabinet);
    this.messages = messages;
  }

  /** Adds the activity of a class, which is in some jars or folders. None of its code is run. */
  public void add(String className, List<Path> files) throws Refusal {
    Plugin plugin = plugins.get(files);
    if (plugin == null) {
      plugin = new Plugin(plugins.size() + 1, files);
      plugins.put(files, plugin);
    }
    ClassNode type = plugin.find(plugin.moved(className));
    if (type == null
        || type.methods.stream()
            .noneMatch(it -> it.name.equals("<init>") && it.desc.equals("()V"))) {
      throw new Refusal(
          className + " needs a constructor with no arguments, and must be static if it is nested");
    }
    activities.add(type.name);
  }

  /**
   * Returns the page. One with no activities gets its games from its server, and may connect to it.
   *
   * @param starter a class with {@code static void start(List<Activity>)}, or {@code start()} if
   *     there are none, and with its own elements in {@code body.html} beside it
   * @param readable whether the script keeps Java's names, for debugging
   */
  public byte[] page(String starter, String title, boolean readable) throws Refusal, IOException {
    Map<String, byte[]> resources = pluginResources();
    String starterName = starter.replace('.', '/');
    ClassNode main = MainClass.calling(starterName, activities);
    try (CompilerInput input = new CompilerInput(cabinet, List.copyOf(plugins.values()), main)) {
      Compilation compilation =
          new Compilation(input, main.name.replace('/', '.'), readable, messages);
      report(new Findings(compilation.vm(), input));
      messages.accept("[3/3] Packing the page");
      addOwnResources(compilation.vm().getClasses(), resources);
      String template =
          text(TEMPLATE).replace("{{body}}", text(folderOf(starterName) + "body.html"));
      return PageFile.of(template, title, compilation.script(), resources, activities.isEmpty());
    }
  }

  private String text(String name) {
    return new String(Objects.requireNonNull(cabinet.get(name)), UTF_8).strip();
  }

  private void report(Findings findings) throws Refusal {
    List<String> errors = findings.errors();
    if (!errors.isEmpty()) {
      int shown = Math.min(errors.size(), MOST_ERRORS);
      throw new Refusal(
          "no page was written.\n"
              + String.join("\n", errors.subList(0, shown))
              + (shown < errors.size() ? "\nand " + (errors.size() - shown) + " more" : ""));
    }
    findings.warnings().forEach(messages);
  }

  private Map<String, byte[]> pluginResources() throws Refusal {
    Map<String, byte[]> resources = new TreeMap<>();
    plugins.values().forEach(plugin -> resources.putAll(plugin.resources()));
    resources.replaceAll((name, file) -> converter.apply(Plugin.withOriginalNames(name), file));
    if (resources.values().stream().mapToLong(file -> file.length).sum() > LARGEST_RESOURCES) {
      Map.Entry<String, byte[]> largest =
          Collections.max(resources.entrySet(), Comparator.comparing(it -> it.getValue().length));
      throw new Refusal(
          "a page's resources are limited to 32 MiB in all. The largest here is "
              + Plugin.withOriginalNames(largest.getKey()));
    }
    return resources;
  }

  /** Adds the files of Cabinet's own that stand beside a class which the page uses. */
  private void addOwnResources(Collection<String> classes, Map<String, byte[]> resources) {
    Set<String> folders = new HashSet<>();
    classes.forEach(name -> folders.add(folderOf(name.replace('.', '/'))));
    cabinet.forEach(
        (name, content) -> {
          if (folders.contains(folderOf(name)) && !name.matches(".*\\.(class|html)")) {
            resources.put(name, content);
          }
        });
  }

  private static String folderOf(String name) {
    return name.substring(0, name.lastIndexOf('/') + 1);
  }
}
