package cabinet.export;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What to tell an author about a class or a method of the JDK, by its qualified name. */
final class Advice {
  private static final String FILES =
      "Use context.read and context.write for a person's files, and context.resource for your own.";
  private static final String THREADS =
      "Use tick() to let time pass, and Advised to think in the background.";

  private final List<Rule> refused =
      List.of(
          new Rule("java\\.(io\\.(File|RandomAccessFile)|nio\\.(file|channels)\\.).*", FILES),
          new Rule(
              "java\\.lang\\.(Thread\\.(start|sleep|join|yield)|Object\\.wait)"
                  + "|java\\.util\\.(Timer.*|concurrent\\.(.*Blocking.*|TimeUnit\\.sleep))",
              THREADS),
          new Rule(
              "java\\.net\\.(URL|.*Socket|.*Connection|http)\\b.*", "A page is always offline."),
          new Rule(
              "java\\.lang\\.(Class\\.(forName|newInstance|get(Declared)?(Method|Field|Constructor)s?)"
                  + "|reflect\\.(Method|Field|Constructor|Proxy)\\..*)|java\\.util\\.ServiceLoader.*",
              "Call the code directly, without reflection."),
          new Rule(
              "java\\.lang\\.ClassLoader\\.get(System)?Resource.*",
              "Use context.resource, or getClass().getResourceAsStream."));

  private final List<Rule> replacements =
      List.of(
          new Rule("javax\\.sound.*", "Use context.sound, or the tones of Sound."),
          new Rule(
              "java\\.awt.*|javax\\.(swing|imageio).*|javafx.*",
              "Draw with Canvas and Colour, and load pictures with context.image."),
          new Rule("java\\.util\\.concurrent.*|java\\.lang\\.Thread.*", THREADS),
          new Rule("java\\.(security|util\\.(random|Splittable)).*", "Use context.random()."),
          new Rule("java\\.net.*", "A page is always offline."),
          new Rule("java\\.lang\\.(Process|Runtime|System\\.exit).*", "A page has no processes."),
          new Rule(
              "java\\.lang\\.Class\\.getResource.*",
              "Use context.resource, or getClass().getResourceAsStream."),
          new Rule("java\\.util\\.Scanner.*", "Use String.lines, split and Integer.parseInt."),
          new Rule("java\\.io\\.Object.*", "Cabinet saves a game by itself; see also Copyable."),
          new Rule("plugin\\d+\\.org\\.teavm.*", "A plugin cannot call JavaScript."),
          new Rule(
              "plugin\\d+\\..*\\)", "Write it in Java, or put the library that has it in the jar."),
          new Rule(
              "plugin\\d+\\..*", "Use only the JDK, cabinet.api and the plugin's own classes."));

  private final List<Rule> differences =
      List.of(
          new Rule(
              "java\\.lang\\.Math\\.(sin|cos|atan2?|exp|hypot)",
              "can differ from Java's in the last digit, and then a recording may not replay."
                  + " Use StrictMath, unless the result is only drawn."),
          new Rule(
              "java\\.lang\\.(Strict)?Math\\.(a(sin|cos)|tanh?|sinh|cosh|expm1|log(10|1p)?|pow|cbrt)"
                  + "|java\\.util\\.(Random|random\\.RandomGenerator)\\.nextGaussian",
              "can differ from Java's in the last digit, and then a recording may not replay."
                  + " Round the result, unless it is only drawn."),
          new Rule(
              "java\\.util\\.(Hashtable|WeakHashMap|concurrent\\.ConcurrentHashMap)",
              "iterates in another order than in Java. Use HashMap, LinkedHashMap or TreeMap."),
          new Rule(
              "java\\.text\\.(Decimal|Number|Message|SimpleDate)Format.*",
              "can round or spell differently than in Java. Use String.format."),
          new Rule(
              "java\\.lang\\.(Math\\.random|System\\.(nanoTime|currentTimeMillis))",
              "differs in every run, so a recording may not replay. Use context.random() and game time."));

  /** Returns whether TeaVM has only an imitation of it, which would fail or mislead in play. */
  boolean isRefused(String name) {
    return find(refused, name).isPresent();
  }

  /** Returns a sentence on what to use in place of something that a page does not have. */
  String instead(String name) {
    return find(refused, name)
        .or(() -> find(replacements, name))
        .orElse("Use another method, or write it yourself. docs/export.md lists what a page has.");
  }

  /** Returns the rest of a sentence on how it differs from Java's, if it does. */
  Optional<String> difference(String name) {
    return find(differences, name);
  }

  private static Optional<String> find(List<Rule> rules, String name) {
    return rules.stream()
        .filter(rule -> rule.names().matcher(name).matches())
        .map(Rule::text)
        .findFirst();
  }

  private record Rule(Pattern names, String text) {
    Rule(String names, String text) {
      this(Pattern.compile(names), text);
    }
  }
}
