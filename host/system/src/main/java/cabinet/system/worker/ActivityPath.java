package cabinet.system.worker;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.engine.wire.WireReader;
import cabinet.engine.wire.WireWriter;
import cabinet.system.bytecode.Reach;
import cabinet.system.bytecode.ReachableCode;
import cabinet.system.plugins.ActivityEntry;
import cabinet.system.plugins.Catalogue;
import cabinet.system.plugins.JarContents;
import cabinet.system.plugins.JarScan;
import cabinet.system.source.CompiledFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where an activity's compiled code is, in a form that another process can load it from.
 *
 * @param path a jar, a folder of jars, or a {@link CompiledFolder}
 * @param id the activity's id, which may be empty if there is only one
 * @param position its place among the plugin's activities, or -1 if the child is to find that out
 * @param files all that the child must be able to read: the plugin's jars, or the compiled folder
 */
public record ActivityPath(Path path, String id, int position, List<Path> files) {
  /** Names an activity in a plugin or a compiled folder that nothing has described yet. */
  public ActivityPath(Path path, String id) {
    this(path.toAbsolutePath().normalize(), id, -1, filesOf(path.toAbsolutePath().normalize()));
  }

  public static ActivityPath of(ActivityEntry entry) {
    return new ActivityPath(entry.file(), entry.id(), entry.position(), entry.jars());
  }

  private static List<Path> filesOf(Path path) {
    return CompiledFolder.isAt(path) ? List.of(path) : Catalogue.jarsOf(path);
  }

  WireWriter write(WireWriter out) {
    List<String> names = new ArrayList<>();
    for (Path file : files) {
      names.add(file.toString());
    }
    return out.text(path.toString()).text(id).number(position).texts(names);
  }

  static ActivityPath read(WireReader in) throws IOException {
    ActivityPath found =
        new ActivityPath(Path.of(in.text()), in.text(), in.integer(), new ArrayList<>());
    for (String name : in.texts()) {
      found.files.add(Path.of(name));
    }
    return found;
  }

  /**
   * Creates the activity in this process.
   *
   * @throws BadInput if it is not there, or cannot be loaded
   */
  Activity load(Path cache) {
    if (position >= 0) {
      return ActivityEntry.load(path, files, position, id, cache);
    }
    return CompiledFolder.isAt(path)
        ? CompiledFolder.load(path)
        : Catalogue.of(path, cache).activity(id, String.valueOf(path.getFileName())).load();
  }

  /** Returns the class files of the jar or folder that holds a class, by their internal names. */
  public Function<String, byte @Nullable []> classesBeside(String className) throws IOException {
    return CompiledFolder.isAt(path)
        ? CompiledFolder.ownClasses(path)::get
        : JarContents.classesBeside(className, files);
  }

  /** Returns what its bytecode reaches for, without running any of it. */
  public NavigableSet<String> reaches() throws IOException {
    if (!CompiledFolder.isAt(path)) {
      return new TreeSet<>(JarScan.of(files).reaches());
    }
    Map<String, byte[]> classes = CompiledFolder.classes(path);
    return Reach.namesIn(
        new ReachableCode(List.of(CompiledFolder.activityClass(path)), List.of(), classes::get));
  }
}
