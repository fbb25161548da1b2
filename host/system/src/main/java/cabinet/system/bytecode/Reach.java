package cabinet.system.bytecode;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A part of the world outside an activity's context, and the members of Java that lead there. */
public enum Reach {
  FILES(
      "your files",
      "java/io/File\\.(?!<init>|getName|getParent|getPath|to|\\w*[sS]eparator|equals|hashCode)",
      "java/io/(File(Reader|Writer|InputStream|OutputStream)|RandomAccessFile)\\.",
      "java/(io/Print(Writer|Stream)|util/Formatter)\\.<init> \\(Ljava/lang/String;",
      "java/nio/file/(Files|FileSystems\\.new|Path\\.(toRealPath|register))",
      "java/nio/channels/(Asynchronous)?FileChannel\\.open",
      "java/util/(zip/ZipFile|jar/JarFile|logging/FileHandler|prefs/)",
      "javax?/(?!io/File\\.|nio/file/Path\\.)\\S* \\([^)]*Ljava/(io/File|nio/file/Path);"),
  NATIVE(
      "native code",
      "java/lang/(System|Runtime)\\.load",
      "(java/lang/foreign|jdk/incubator/foreign)/"),
  NETWORK(
      "the network",
      "java/net/(\\w*Socket|Inet\\w*Address|NetworkInterface)\\.",
      "java/net/(URL\\.<init> \\(Ljava/lang/String;|URI\\.toURL|http/)",
      "java/nio/channels/\\w*(Socket|Datagram)Channel\\.",
      "(javax/net|javax/naming|java/rmi|com/sun/net)/",
      "java/sql/DriverManager\\."),
  PROCESSES(
      "other programs",
      "java/lang/(ProcessBuilder\\.|ProcessHandle\\.|Runtime\\.exec)",
      "java/awt/Desktop\\."),
  SOUND("sound", "javax/sound/", "java/awt/Toolkit\\.beep"),
  WINDOWS(
      "windows of its own",
      "javax/swing/J\\w+\\.",
      "javafx/(stage|application)/",
      "java/awt/(Frame|Window|Dialog|FileDialog|Robot|SystemTray|TrayIcon|MouseInfo)\\.",
      "java/awt/Toolkit\\.getSystem");

  private final String words;
  private final String members;

  Reach(String words, String... members) {
    this.words = words;
    this.members = String.join("|", members);
  }

  /** Compiling these is put off until a scan needs them. */
  private static final class Patterns {
    static final Map<Reach, Pattern> ALL =
        Stream.of(values())
            .collect(Collectors.toMap(reach -> reach, reach -> Pattern.compile(reach.members)));
  }

  /** Returns its name in {@code list --json}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the ids of what some code reaches for. What could not be read might reach anything. */
  public static NavigableSet<String> namesIn(ReachableCode code) {
    NavigableSet<String> names = new TreeSet<>();
    for (Reach reach : values()) {
      boolean found = code.isIncomplete() || (reach == NATIVE && code.hasNativeMethod());
      Pattern pattern = Objects.requireNonNull(Patterns.ALL.get(reach));
      for (ClassFile.Member member : code.outside()) {
        found =
            found
                || (!OutsideClasses.isApi(member.owner())
                    && pattern.matcher(member.toString()).lookingAt());
      }
      if (found) {
        names.add(reach.id());
      }
    }
    return names;
  }

  /** Returns some ids in words, as in "your files and the network". */
  public static String inWords(Collection<String> ids) {
    List<String> words = new ArrayList<>();
    for (Reach reach : values()) {
      if (ids.contains(reach.id())) {
        words.add(reach.words);
      }
    }
    String last = words.isEmpty() ? "nothing" : words.remove(words.size() - 1);
    return words.isEmpty() ? last : String.join(", ", words) + " and " + last;
  }
}
