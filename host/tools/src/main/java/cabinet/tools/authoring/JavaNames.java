package cabinet.tools.authoring;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** Legal Java names, in ASCII, for whatever a plugin is called. */
final class JavaNames {
  private JavaNames() {}

  /** Turns "space-race" into "spacerace", and "2048" into "game2048". */
  static String packageFor(String name) {
    String word = String.join("", words(name)).toLowerCase(Locale.ROOT);
    boolean taken = List.of("java", "javax", "jdk", "org", "cabinet").contains(word);
    return SourceVersion.isName(word) && !taken ? word : "game" + word;
  }

  /** Turns "space-race" into "SpaceRace", and "2048" into "Game2048". */
  static String classFor(String name) {
    String word = words(name).stream().map(JavaNames::capitalised).collect(Collectors.joining());
    return SourceVersion.isName(word) ? word : "Game" + word;
  }

  static String capitalised(String word) {
    return word.isEmpty() ? word : Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }

  private static List<String> words(String name) {
    String bare = Normalizer.normalize(name, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
    return List.of(bare.split("[^A-Za-z0-9]+", -1));
  }
}
