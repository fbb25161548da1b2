package cabinet.tools.submission;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Turns names that other people chose into names that any disk takes. */
public final class FileNames {
  private static final int LONGEST = 60;
  private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Cs}/\\\\:*?\"<>|]|^\\.|[. ]$");

  private FileNames() {}

  /** Returns the name of one file or folder. A long one keeps its start and its ending. */
  public static String safe(String name) {
    String fitted =
        name.length() <= LONGEST
            ? name
            : name.substring(0, LONGEST - 16) + "~" + name.substring(name.length() - 15);
    String safe = fitted.isEmpty() ? "_" : UNSAFE.matcher(fitted).replaceAll("_");
    try {
      return Path.of(safe).toString();
    } catch (InvalidPathException notInThisLocale) {
      return safe.replaceAll("\\P{ASCII}", "_");
    }
  }

  /** Returns the place for a path with slashes, which is always inside the folder. */
  static Path under(Path folder, String path) {
    Path place = folder;
    for (String part : path.split("/+", -1)) {
      place = place.resolve(safe(part));
    }
    return place;
  }
}
