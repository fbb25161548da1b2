package cabinet.tools.submission;

import cabinet.api.BadInput;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The rule for choosing one of several files that hold the same class. */
final class Copies {
  /** Folders in which people and build tools keep what is not the work itself. */
  private static final Pattern SET_ASIDE =
      Pattern.compile("(?i)(^|/)(old|backups?|bak|archive|target|build|out|bin)/");

  static final Comparator<JavaFile> NEAREST_THE_TOP =
      Comparator.comparing((JavaFile file) -> SET_ASIDE.matcher(file.path()).find())
          .thenComparing(file -> file.path().chars().filter(c -> c == '/').count());

  private Copies() {}

  /**
   * Returns the file of exactly that name nearest the top, or else the only one.
   *
   * @param user the file that needs the class, whose own folder comes first
   * @throws BadInput if files that differ have an equal claim
   */
  static JavaFile choose(String name, List<JavaFile> copies, @Nullable JavaFile user) {
    Comparator<JavaFile> order =
        Comparator.comparing((JavaFile file) -> user != null && !isBeside(file, user))
            .thenComparing(file -> !file.fileName().equals(name + ".java"))
            .thenComparing(NEAREST_THE_TOP)
            .thenComparing(
                file -> !file.fileName().matches("(?i)\\Q" + name + "\\E(\\.java|\\.txt)*"));
    JavaFile best = Collections.min(copies, order);
    List<JavaFile> equals = copies.stream().filter(it -> order.compare(it, best) == 0).toList();
    if (equals.stream().anyMatch(file -> !file.text().equals(best.text()))) {
      throw new BadInput(
          "Ambiguous: " + paths(equals) + " each hold a different " + name + ". Keep one of them.");
    }
    return best;
  }

  private static boolean isBeside(JavaFile file, JavaFile user) {
    return file.folder().equals(user.folder());
  }

  static String paths(List<JavaFile> files) {
    return list(files.stream().map(file -> file.path()).toList());
  }

  /** Returns the first few of some names, for a sentence. */
  static String list(Collection<String> names) {
    String first = names.stream().limit(4).collect(Collectors.joining(", "));
    return names.size() > 4 ? first + " and " + (names.size() - 4) + " more" : first;
  }
}
