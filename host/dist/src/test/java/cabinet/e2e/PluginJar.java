package cabinet.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * A real plugin jar, compiled from source text against the packaged API. Its entries can be changed
 * before it is written, to make a bad one.
 *
 * <pre>{@code
 * PluginJar.activity("Boom", "public void on(Action a) { throw new Error(); }")
 *     .writeTo(product.plugins().resolve("boom.jar"));
 * }</pre>
 */
public final class PluginJar {
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package ([\\w.]+);");
  private static final Pattern TYPE = Pattern.compile("(?:class|record|interface|enum) (\\w+)");
  private static final Pattern MODULE = Pattern.compile("(?m)^\\s*(open )?module [\\w.]+ \\{");

  private final Map<String, byte[]> entries;

  private PluginJar(Map<String, byte[]> entries) {
    this.entries = entries;
  }

  /** Returns a jar with nothing in it. */
  public static PluginJar empty() {
    return new PluginJar(Map.of());
  }

  /**
   * Returns a module whose activity has this one-word title and one action, {@code go}, on Space.
   *
   * @param sessionMembers the body of its session, in which {@code context} is in scope; an empty
   *     {@code on} or {@code draw} is supplied where it has none
   */
  public static PluginJar activity(String title, String sessionMembers) {
    return compile(
        "module sample { requires cabinet.api; provides cabinet.api.Activity with sample.Game; }",
        """
        package sample;
        import cabinet.api.*;
        import cabinet.api.scene.*;
        public class Game implements Activity {
          abstract static class Quiet implements Session {
            public void on(Action action) {}
            public void draw(Canvas canvas) {}
          }
          public Info info() { return Info.titled("%s").control(Control.of("go", "Go", "space")); }
          public Session start(Context context) { return new Quiet() { %s }; }
        }
        """
            .formatted(title, sessionMembers));
  }

  /** Compiles whole source files. With a module declaration among them the jar is modular. */
  public static PluginJar compile(String... sources) {
    return compile(List.of(), sources);
  }

  /** Compiles whole source files against the API and some more jars. */
  public static PluginJar compile(List<Path> libraries, String... sources) {
    try {
      Path work = Files.createTempDirectory(Product.folder().getParent(), "plugin-");
      try {
        return new PluginJar(compileIn(work, libraries, sources));
      } finally {
        try (Stream<Path> all = Files.walk(work)) {
          all.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, byte[]> compileIn(Path work, List<Path> libraries, String[] sources)
      throws IOException {
    Path classes = Files.createDirectory(work.resolve("classes"));
    StringJoiner path = new StringJoiner(File.pathSeparator);
    path.add(Product.folder().resolve("lib/cabinet-api.jar").toString());
    libraries.forEach(library -> path.add(library.toString()));
    boolean modular = Stream.of(sources).anyMatch(source -> MODULE.matcher(source).find());
    List<String> args = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
    args.addAll(List.of("-encoding", "UTF-8", modular ? "-p" : "-cp", path.toString()));
    for (String source : sources) {
      Path file = work.resolve(fileNameOf(source));
      Files.createDirectories(file.getParent());
      args.add(Files.writeString(file, source).toString());
    }
    StringWriter messages = new StringWriter();
    PrintWriter log = new PrintWriter(messages);
    int status =
        ToolProvider.findFirst("javac").orElseThrow().run(log, log, args.toArray(String[]::new));
    assertThat(status).as("javac said %s", messages).isZero();
    Map<String, byte[]> entries = new TreeMap<>();
    try (Stream<Path> all = Files.walk(classes)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        String name = classes.relativize(file).toString().replace(File.separatorChar, '/');
        entries.put(name, Files.readAllBytes(file));
      }
    }
    return entries;
  }

  private static String fileNameOf(String source) {
    if (MODULE.matcher(source).find()) {
      return "module-info.java";
    }
    Matcher inPackage = PACKAGE.matcher(source);
    String folder = inPackage.find() ? inPackage.group(1).replace('.', '/') + "/" : "";
    return folder + TYPE.matcher(source).results().findFirst().orElseThrow().group(1) + ".java";
  }

  /** Returns a copy with a text file added or replaced. */
  public PluginJar with(String name, String text) {
    return with(name, text.getBytes(UTF_8));
  }

  /** Returns a copy with a file added or replaced. */
  public PluginJar with(String name, byte[] content) {
    Map<String, byte[]> changed = new TreeMap<>(entries);
    changed.put(name, content);
    return new PluginJar(changed);
  }

  /** Returns a copy without an entry. */
  public PluginJar without(String name) {
    Map<String, byte[]> changed = new TreeMap<>(entries);
    assertThat(changed.remove(name)).as(name).isNotNull();
    return new PluginJar(changed);
  }

  /** Returns a copy of an entry's content. */
  public byte[] entry(String name) {
    return entries.get(name).clone();
  }

  /** Returns the jar's bytes. */
  public byte[] bytes() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Writes the jar, and any folders above it, and returns its path. */
  public Path writeTo(Path file) {
    try {
      Files.createDirectories(file.getParent());
      return Files.write(file, bytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
