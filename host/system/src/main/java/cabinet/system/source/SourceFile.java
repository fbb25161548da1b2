package cabinet.system.source;

import cabinet.api.TextFiles;
import cabinet.system.files.InputFiles;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;

/** Java text for the compiler, in whatever encoding it was saved. */
public final class SourceFile extends SimpleJavaFileObject {
  public static final String MODULE_INFO = "module-info.java";

  private static final Pattern PACKAGE = Pattern.compile("^\\s*+package\\s++([^;\\s]++)\\s*+;");
  private static final Pattern ENDING = Pattern.compile("(?i)\\.java(\\.txt)?$");
  private static final Pattern TEST =
      Pattern.compile(
          "(?m)(^|;)[ \\t]*+import\\s++(static\\s++)?(org\\.junit|cabinet\\.testkit)\\."
              + "|@org\\.junit\\.");

  private final Path path;
  private String name;
  private @Nullable String text;

  /** Reads the file when its text is first wanted. */
  public SourceFile(Path path) {
    super(path.toUri(), Kind.SOURCE);
    this.path = path;
    name = path.toString();
  }

  /** Takes text that stands in no file. */
  public SourceFile(Path path, String text) {
    this(path);
    this.text = text;
  }

  /** Returns a file that messages call by another name than its path. */
  public static SourceFile shownAs(Path path, String name) {
    SourceFile file = new SourceFile(path);
    file.name = name;
    return file;
  }

  /** Returns a file of the same path and name that holds some text. */
  public SourceFile withText(String otherText) {
    SourceFile file = shownAs(path, name);
    file.text = otherText;
    return file;
  }

  public Path path() {
    return path;
  }

  public String text() {
    if (text == null) {
      text = TextFiles.decode(InputFiles.read(path.toString()));
    }
    return text;
  }

  /** Returns the package that it declares, which is empty for the default one. */
  public String packageName() {
    String rest = text().stripLeading();
    while (rest.startsWith("//") || rest.startsWith("/*")) {
      String end = rest.startsWith("//") ? "\n" : "*/";
      int at = rest.indexOf(end, 2);
      rest = at < 0 ? "" : rest.substring(at + end.length()).stripLeading();
    }
    Matcher declared = PACKAGE.matcher(rest);
    return declared.find() ? declared.group(1) : "";
  }

  public String stem() {
    return ENDING.matcher(String.valueOf(path.getFileName())).replaceFirst("");
  }

  /** Returns whether it uses JUnit or the test kit. */
  public boolean isTest() {
    return TEST.matcher(text()).find();
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text();
  }

  /** A class need not have its file's name, so a download called {@code Pong (1).java} works. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return kind == Kind.SOURCE && (!simpleName.endsWith("-info") || simpleName.equals(stem()));
  }
}
