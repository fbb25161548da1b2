package cabinet.system.plugins;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/**
 * A plugin as it lies on the disk: one jar, or a folder of them.
 *
 * @param stamp text that changes whenever one of the jars does
 */
record PluginFile(Path path, List<Path> jars, String stamp) {
  private static final boolean UNIX = File.separatorChar == '/';

  /** Returns the plugins in a folder, in the order of their names. */
  static List<PluginFile> in(Path folder) throws IOException {
    List<PluginFile> plugins = new ArrayList<>();
    if (Files.exists(folder)) {
      for (Path child : visibleChildren(folder)) {
        if (isJar(child) || Files.isDirectory(child)) {
          PluginFile plugin = at(child);
          if (!plugin.jars().isEmpty()) {
            plugins.add(plugin);
          }
        }
      }
    }
    return plugins;
  }

  static PluginFile at(Path path) {
    if (!Files.isDirectory(path)) {
      return new PluginFile(path, List.of(path), stampOf(path));
    }
    List<Path> jars = new ArrayList<>();
    StringBuilder stamp = new StringBuilder();
    try {
      for (Path child : visibleChildren(path)) {
        if (isJar(child)) {
          jars.add(child);
          stamp.append(child.getFileName()).append(' ').append(stampOf(child)).append('/');
        }
      }
    } catch (IOException e) {
      // Its probe will fail to read it too, and say why.
      return new PluginFile(path, List.of(path), "");
    }
    return new PluginFile(path, jars, stamp.toString());
  }

  /** Uses the time of the last change where there is one, since tools preserve the other time. */
  static String stampOf(Path file) {
    try {
      if (UNIX) {
        Map<String, Object> facts = Files.readAttributes(file, "unix:size,ino,ctime");
        FileTime changed = (FileTime) Objects.requireNonNull(facts.get("ctime"));
        return facts.get("size") + " " + facts.get("ino") + " " + changed.to(TimeUnit.NANOSECONDS);
      }
      BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
      return facts.size()
          + " "
          + facts.creationTime().toMillis()
          + " "
          + facts.lastModifiedTime().to(TimeUnit.NANOSECONDS);
    } catch (IOException e) {
      return "";
    }
  }

  static List<Path> visibleChildren(Path folder) throws IOException {
    List<Path> children = new ArrayList<>();
    try (DirectoryStream<Path> all = Files.newDirectoryStream(folder)) {
      for (Path child : all) {
        if (!child.getFileName().toString().startsWith(".")) {
          children.add(child);
        }
      }
    } catch (DirectoryIteratorException e) {
      throw e.getCause();
    }
    Collections.sort(children);
    return children;
  }

  static boolean isJar(Path file) {
    String name = file.toString();
    return name.regionMatches(true, name.length() - 4, ".jar", 0, 4);
  }
}
