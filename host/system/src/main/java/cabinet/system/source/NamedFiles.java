package cabinet.system.source;

import java.io.File;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the files that some code names. A lone source file may lie among a person's other things,
 * so only these count as its resources.
 */
final class NamedFiles {
  private static final Pattern STRING = Pattern.compile("\"((?:[^\"\\\\\\n]|\\\\.)*+)\"");
  private static final Pattern SUBFOLDER =
      Pattern.compile("/?((?:[\\p{L}\\p{N}_][\\p{L}\\p{N}_ .-]*+/)++)[^/]*");
  private static final List<String> MEDIA = List.of(".png", ".wav");

  private final List<SourceFile> sources;
  private final Set<String> strings = new HashSet<>();

  NamedFiles(List<SourceFile> sources) {
    this.sources = sources;
    for (SourceFile source : sources) {
      STRING.matcher(source.text()).results().forEach(found -> strings.add(found.group(1)));
    }
  }

  static boolean isMedia(Path file) {
    return MEDIA.stream().anyMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith);
  }

  /** Returns the named resources in a folder and under it, by their paths from it. */
  Map<String, Path> under(Path folder) {
    Set<String> subfolders = new TreeSet<>(List.of(""));
    for (String string : strings) {
      Matcher path = SUBFOLDER.matcher(string);
      if (path.matches()
          && new File(folder.toAbsolutePath().toFile(), path.group(1)).isDirectory()) {
        subfolders.add(path.group(1));
      }
    }
    Map<String, Path> found = new TreeMap<>();
    for (String subfolder : subfolders) {
      for (Path file : Sources.in(folder.resolve(subfolder))) {
        String name = subfolder + file.getFileName();
        if (Sources.isResource(file) && (isNamed(name) || isPutTogether(name))) {
          found.put(name, file);
        }
      }
    }
    return found;
  }

  /** Returns whether a name ends a string. */
  boolean isNamed(String name) {
    return sources.stream().anyMatch(code -> code.text().contains(name + "\""));
  }

  /** Knows {@code "tile" + n + ".png"} and {@code "tile%d.png"} for names of {@code tile1.png}. */
  private boolean isPutTogether(String name) {
    for (String ending : MEDIA) {
      for (String string : name.endsWith(ending) ? strings : Set.<String>of()) {
        int blank = string.indexOf('%');
        String start = blank < 0 ? string : string.substring(0, blank);
        boolean ends = blank < 0 ? strings.contains(ending) : string.endsWith(ending);
        if (ends && start.length() > 1 && name.startsWith(start)) {
          return true;
        }
      }
    }
    return false;
  }
}
