package cabinet.host.cli;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.render.Theme;
import cabinet.engine.run.Options;
import cabinet.engine.script.Header;
import cabinet.engine.text.Suggestions;
import cabinet.match.profile.Settings;
import cabinet.system.files.InputFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The command line, taken apart in stages: the common flags, the command and its flags, and last
 * the options of an activity, which are not known until it is loaded. Whatever is wrong is a {@link
 * BadInput}.
 */
final class Arguments {
  private final List<String> typed;
  private final List<String> rest;
  private final Map<Flag, List<String>> values = new LinkedHashMap<>();
  private final List<String> flagsAllowed = new ArrayList<>();

  /** Flags that stay on the line until it is known whether the activity has such an option. */
  private final List<Flag> undecided = new ArrayList<>();

  Arguments(List<String> words) {
    typed = words;
    rest = new ArrayList<>(words);
    if (!rest.isEmpty() && rest.get(0).equals("help")) {
      rest.set(0, Flag.HELP.word());
    }
    Collections.replaceAll(rest, "-h", Flag.HELP.word());
    Collections.replaceAll(rest, "-o", Flag.OUTPUT.word());
  }

  /**
   * Takes some flags out, wherever they stand. One that {@linkplain Flag#yields yields} is taken
   * only if it stands before the activity's name, and otherwise by {@link #options} or {@link
   * #end}.
   */
  void extract(List<Flag> flags) {
    for (Flag flag : flags) {
      flagsAllowed.add(flag.word());
      if (flag.yields()) {
        undecided.add(flag);
      } else {
        extract(flag);
      }
    }
    for (Flag flag = undecidedAt(0); flag != null; flag = undecidedAt(0)) {
      undecided.remove(flag);
      extract(flag);
    }
  }

  private void extract(Flag flag) {
    List<String> found = take(flag.word(), flag.argument());
    if (flag.argument().isEmpty() && !Collections.nCopies(found.size(), "true").equals(found)) {
      throw new BadInput(flag.word() + " takes no value");
    } else if (!found.isEmpty()) {
      values.put(flag, found);
    }
  }

  private @Nullable Flag undecidedAt(int index) {
    String word = index < rest.size() ? rest.get(index) : "";
    for (Flag flag : undecided) {
      if (word.equals(flag.word()) || word.startsWith(flag.word() + "=")) {
        return flag;
      }
    }
    return null;
  }

  /** Takes out the flags that yield, apart from those that some options have the names of. */
  private void decide(List<Option> options) {
    List<Flag> hosts = new ArrayList<>(undecided);
    undecided.clear();
    for (Flag flag : hosts) {
      boolean taken = false;
      for (Option option : options) {
        taken |= flag.word().equals("--" + option.name());
      }
      if (!taken) {
        extract(flag);
      }
    }
  }

  /**
   * Returns the value of a flag that is needed before the activity is loaded, though it may turn
   * out to be that activity's option. A switch has the value "true".
   */
  @Nullable String peek(Flag flag) {
    for (int i = 0; i < rest.size() && !rest.get(i).equals("--"); i++) {
      if (undecidedAt(i) == flag) {
        String word = rest.get(i);
        String next = i + 1 < rest.size() && !isFlag(rest.get(i + 1)) ? rest.get(i + 1) : null;
        return word.contains("=")
            ? word.substring(word.indexOf('=') + 1)
            : flag.argument().isEmpty() ? "true" : next;
      }
    }
    return value(flag);
  }

  /** Takes out every {@code --name value} and {@code --name=value}; a bare switch is "true". */
  private List<String> take(String flag, String argument) {
    List<String> found = new ArrayList<>();
    for (int i = 0; i < rest.size() && !rest.get(i).equals("--"); ) {
      if (rest.get(i).startsWith(flag + "=")) {
        found.add(rest.remove(i).substring(flag.length() + 1));
      } else if (!rest.get(i).equals(flag)) {
        i++;
      } else if (argument.isEmpty()) {
        rest.remove(i);
        found.add("true");
      } else if (i + 1 == rest.size() || rest.get(i + 1).startsWith("--")) {
        throw new BadInput(flag + " needs a value: " + flag + " " + argument);
      } else {
        rest.remove(i);
        found.add(rest.remove(i));
      }
    }
    return found;
  }

  boolean has(Flag flag) {
    return values.containsKey(flag);
  }

  List<String> all(Flag flag) {
    return values.getOrDefault(flag, List.of());
  }

  @Nullable String value(Flag flag) {
    return has(flag) ? all(flag).get(all(flag).size() - 1) : null;
  }

  long number(Flag flag, long usual) {
    String text = value(flag);
    return text == null ? usual : Options.number(flag.word(), text, 1, Long.MAX_VALUE);
  }

  OptionalLong seed() {
    String text = value(Flag.SEED);
    return text == null ? OptionalLong.empty() : OptionalLong.of(Header.parseSeed("--seed", text));
  }

  boolean isDaily() {
    if (has(Flag.DAILY) && has(Flag.SEED)) {
      throw new BadInput("--daily chooses the seed, so it does not go with --seed");
    }
    return has(Flag.DAILY);
  }

  List<Path> pluginFolders() {
    List<Path> folders = new ArrayList<>();
    for (String name : all(Flag.PLUGINS)) {
      Path folder = InputFiles.path(name).toAbsolutePath().normalize();
      if (name.isEmpty() || !Files.isDirectory(folder)) {
        throw new BadInput("--plugins needs a folder, and '" + name + "' is not one");
      }
      folders.add(folder);
    }
    return folders;
  }

  /** Returns every word and flag value that was typed, apart from the names of result files. */
  List<String> valuesApartFromResults() {
    List<String> words = new ArrayList<>();
    for (String word : typed) {
      words.add(isFlag(word) ? word.substring(word.indexOf('=') + 1) : word);
    }
    for (Flag flag : Flag.RESULTS) {
      for (String name : all(flag)) {
        words.remove(name);
      }
    }
    return words;
  }

  Theme theme(Theme usual) {
    String name = value(Flag.THEME);
    return name == null ? usual : Settings.theme(name);
  }

  /** Takes out the command's name, if the line has one. */
  @Nullable Command command(ActivityFinder finder) {
    if (rest.size() > 1 && rest.get(0).equals(Flag.CONFINED.word())) {
      Collections.swap(rest, 0, Command.named(rest.get(1)) == null ? 0 : 1);
    }
    Command command = Command.named(rest.isEmpty() ? null : rest.get(0));
    if (command != null && command.yields() && finder.installedIds().contains(command.word())) {
      return null;
    } else if (command != null) {
      rest.remove(0);
    }
    return command == null && rest.remove("--list") ? Command.LIST : command;
  }

  /** Takes out the next word, if there is one and it is no flag. */
  @Nullable String word() {
    return rest.isEmpty() || isFlag(rest.get(0)) ? null : rest.remove(0);
  }

  /** Takes out the next word, which the command needs. */
  String word(Command command) {
    String word = word();
    if (word == null && rest.stream().anyMatch(other -> !isFlag(other))) {
      throw new BadInput(
          "'"
              + Suggestions.shortened(rest.get(0))
              + "' is unknown here, or stands too early. Usage: cabinet "
              + command.usage());
    } else if (word == null) {
      end();
      throw new BadInput("something is missing. Usage: cabinet " + command.usage());
    }
    return word;
  }

  /** Takes out every word that is neither a flag nor just after one, and so perhaps its value. */
  List<String> words() {
    List<String> words = new ArrayList<>();
    for (int i = 0; i < rest.size(); ) {
      if (!isFlag(rest.get(i))) {
        words.add(rest.remove(i));
      } else {
        boolean bare = rest.get(i).contains("=") || i + 1 == rest.size() || isFlag(rest.get(i + 1));
        Flag hosts = undecidedAt(i);
        i += bare || (hosts != null && hosts.argument().isEmpty()) ? 1 : 2;
      }
    }
    return words;
  }

  /**
   * Reads all that is left as the options of an activity, and checks them. It may be asked again.
   */
  Map<String, String> options(Info info) {
    decide(info.options());
    List<String> left = List.copyOf(rest);
    try {
      return takeOptions(info);
    } finally {
      rest.clear();
      rest.addAll(left);
    }
  }

  private Map<String, String> takeOptions(Info info) {
    Map<String, String> given = new LinkedHashMap<>();
    for (Option option : info.options()) {
      flagsAllowed.add("--" + option.name());
      for (String value : take("--" + option.name(), Usage.argument(option))) {
        given.put(option.name(), Options.checked(option, value));
      }
    }
    boolean literal = rest.remove("--");
    for (Option option : info.options()) {
      if (option.isPositional() && !rest.isEmpty() && (literal || !isFlag(rest.get(0)))) {
        given.put(option.name(), Options.checked(option, rest.remove(0)));
      }
    }
    end();
    return given;
  }

  /** Refuses whatever is left. */
  void end() {
    decide(List.of());
    for (String word : rest) {
      if (isFlag(word)) {
        String name = word.split("=", -1)[0];
        throw new BadInput("unknown option '" + Suggestions.shortened(name) + "'. " + advice(name));
      }
    }
    if (!rest.isEmpty()) {
      String word = Suggestions.shortened(rest.get(0));
      throw new BadInput("unexpected word '" + word + "'. --help shows what may stand there.");
    }
  }

  private String advice(String flag) {
    for (Command command : Command.values()) {
      if (command.flags().stream().anyMatch(own -> own.word().equals(flag))) {
        return "It belongs after 'cabinet " + command.word() + "'.";
      }
    }
    List<String> names = new ArrayList<>(List.of("list"));
    flagsAllowed.forEach(allowed -> names.add(allowed.substring(2)));
    return Suggestions.nearest(flag.replaceFirst("^-+", ""), names)
        .map(near -> "Did you mean '--" + near + "'?")
        .orElse("--help lists the options.");
  }

  private static boolean isFlag(String word) {
    return word.length() > 1 && word.startsWith("-") && !Character.isDigit(word.charAt(1));
  }
}
