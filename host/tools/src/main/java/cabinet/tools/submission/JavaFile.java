package cabinet.tools.submission;

import cabinet.api.TextFiles;
import cabinet.system.source.Declarations;
import cabinet.system.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/**
 * A file of Java in a submission. It need not compile, or be named for its class.
 *
 * @param path where it lies in the submission
 * @param types the simple names of its top-level classes, of which there is at least one
 */
record JavaFile(String path, String text, String packageName, List<String> types) {
  private static final int LARGEST = 2 << 20;

  /** Names such as {@code Game.java.txt}, {@code Game.jav}, {@code Game.txt} and {@code Game}. */
  private static final Pattern MAY_HOLD_JAVA =
      Pattern.compile("(?is).*(\\.java?(?!\\w)[^/]*|\\.txt)|(.*/)?[^./]+");

  private static final Pattern CLASS_HEADER =
      Pattern.compile(
          "(?m)^\\h*+((?:\\w++\\h++){0,4})(?:class|interface|record)\\s++\\w++([^{;]{0,400}+)\\{");

  /** Returns those of some files that declare a class, apart from tests. */
  static List<JavaFile> among(Map<String, byte[]> files) {
    Map<SourceFile, String> paths = new LinkedHashMap<>();
    files.forEach(
        (path, content) -> {
          if (content.length <= LARGEST && MAY_HOLD_JAVA.matcher(path).matches()) {
            SourceFile source = new SourceFile(Path.of("Any.java"), TextFiles.decode(content));
            if (!source.isTest() && (isJava(path) || CLASS_HEADER.matcher(source.text()).find())) {
              paths.put(source, path);
            }
          }
        });
    List<JavaFile> found = new ArrayList<>();
    Declarations.of(List.copyOf(paths.keySet()))
        .forEach(
            (source, types) ->
                found.add(of(Objects.requireNonNull(paths.get(source)), source, types)));
    found.removeIf(file -> file.types.isEmpty());
    return found;
  }

  /** A {@code .java} file too broken to declare anything is taken at its name's word. */
  private static JavaFile of(String path, SourceFile source, List<String> declared) {
    Stream<String> names =
        declared.isEmpty() && isJava(path)
            ? Stream.of(fileNameOf(path).replaceFirst("(?s)\\P{javaJavaIdentifierPart}.*", ""))
            : declared.stream().map(JavaFile::simpleName);
    List<String> types = names.filter(SourceVersion::isIdentifier).toList();
    return new JavaFile(path, source.text(), source.packageName(), types);
  }

  private static boolean isJava(String path) {
    return path.toLowerCase(Locale.ROOT).endsWith(".java");
  }

  static String simpleName(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  private static String fileNameOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  String fileName() {
    return fileNameOf(path);
  }

  /** Returns its folder, which is empty or ends in a slash. */
  String folder() {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  /** Returns the folder in which its packages start. */
  String sourceRoot() {
    String packages = packageName.replace('.', '/') + "/";
    return ("/" + folder()).endsWith("/" + packages)
        ? folder().substring(0, folder().length() - packages.length())
        : folder();
  }

  /** Returns the class that it should be named for. */
  String mainType() {
    return types.stream()
        .filter(type -> fileName().startsWith(type + ".") || text.contains("public class " + type))
        .findFirst()
        .orElse(types.get(0));
  }

  /** Returns the words with which its classes say what they extend and implement. */
  Set<String> supertypes(boolean withAbstract) {
    return CLASS_HEADER
        .matcher(text)
        .results()
        .filter(header -> withAbstract || !header.group(1).contains("abstract"))
        .flatMap(header -> Stream.of(header.group(2).split("\\P{javaJavaIdentifierPart}+")))
        .collect(Collectors.toSet());
  }

  /** Returns its text as it would be in another package. Every line keeps its number. */
  String textIn(String otherPackage) {
    String own = Pattern.quote(packageName);
    String ownLines = "\\b(package\\h+" + own + "|import\\h+" + own + "\\.(\\w+|\\*))\\h*;";
    String line = otherPackage.isEmpty() ? "" : "package " + otherPackage + "; ";
    return line + text.replaceAll(ownLines, "");
  }
}
