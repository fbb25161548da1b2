package cabinet.system.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Which classes some files declare, as javac's parser reads them. A broken file is no obstacle. */
public final class Declarations {
  private Declarations() {}

  /** Returns the qualified names of each file's top-level classes, in the order given. */
  public static Map<SourceFile, List<String>> of(List<SourceFile> files) {
    Map<SourceFile, List<String>> declared = new LinkedHashMap<>();
    if (files.isEmpty()) {
      return declared;
    }
    try (Compilation compilation = new Compilation(List.of(Javac.api()), Map.of())) {
      for (CompilationUnitTree unit : compilation.task(files, List.of(), ignored -> {}).parse()) {
        declared.put(files.get(declared.size()), namesIn(unit));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (RuntimeException e) {
      // One file is unreadable, or too deep to parse. It declares nothing, and the others stand.
      for (SourceFile file : files) {
        declared.putAll(files.size() == 1 ? Map.of(file, List.of()) : of(List.of(file)));
      }
    }
    return declared;
  }

  private static List<String> namesIn(CompilationUnitTree unit) {
    String home = Objects.toString(unit.getPackageName(), "");
    List<String> names = new ArrayList<>();
    for (Tree tree : unit.getTypeDecls()) {
      if (tree instanceof ClassTree type) {
        names.add(ClassNames.qualified(home, type.getSimpleName().toString()));
      }
    }
    return names;
  }
}
