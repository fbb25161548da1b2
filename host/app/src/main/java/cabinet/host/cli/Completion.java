package cabinet.host.cli;

import cabinet.api.Option;
import cabinet.api.render.Theme;
import cabinet.engine.run.Options;
import cabinet.engine.text.Suggestions;
import cabinet.system.plugins.ActivityEntry;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Shell completion. The scripts ask Cabinet each time, so new plugins' options complete too. */
final class Completion {
  /** The first word of the scripts' question; the words typed so far follow it. */
  static final String QUERY = "--complete";

  private static final String BASH =
      """
      _cabinet() {
        local IFS=$'\\n'
        COMPREPLY=($("${COMP_WORDS[0]}" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
      }
      complete -o default -F _cabinet cabinet
      """;

  private static final String ZSH =
      """
      _cabinet() {
        local -a found
        found=(${(f)"$("${words[1]}" --complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
        if (( ${#found} )); then compadd -- "${found[@]}"; else _files; fi
      }
      compdef _cabinet cabinet
      """;

  private Completion() {}

  static void printScript(Wiring wiring, Arguments arguments) {
    String shell = arguments.word(Command.COMPLETION);
    arguments.end();
    if (!shell.equals("bash") && !shell.equals("zsh")) {
      throw Suggestions.unknown("shell", shell, List.of("bash", "zsh"));
    }
    wiring.streams().print(shell.equals("bash") ? BASH : ZSH);
  }

  /** Prints what the last word could become. Bash splits {@code --name=value} into three words. */
  static void answer(Wiring wiring, List<String> typed) {
    String last = typed.isEmpty() ? "" : typed.get(typed.size() - 1);
    List<String> before = new ArrayList<>(typed.subList(0, Math.max(0, typed.size() - 1)));
    before.removeAll(List.of("="));
    int split = last.indexOf('=') + 1;
    if (split > 1) {
      before.add(last.substring(0, split - 1));
    }
    String kept = split > 1 ? last.substring(0, split) : "";
    for (String candidate : candidates(wiring, before, last.substring(split))) {
      if (candidate.startsWith(last.substring(split))) {
        wiring.streams().print(kept + candidate);
      }
    }
  }

  private static List<String> candidates(Wiring wiring, List<String> before, String start) {
    List<String> ids =
        wiring.plugins().catalogue().activities().stream().map(ActivityEntry::id).toList();
    Command command = before.isEmpty() ? null : Command.named(before.get(0));
    Optional<String> id = before.stream().filter(ids::contains).findFirst();
    Map<String, List<String>> flags = new LinkedHashMap<>();
    Set<String> valued = new HashSet<>();
    id.map(found -> Options.shown(wiring.finder().named(found, List.of()).info()))
        .orElse(List.of())
        .forEach(
            option -> {
              flags.put("--" + option.name(), option.choices());
              valued.add(option.type() == Option.Type.FLAG ? "" : "--" + option.name());
            });
    for (Flag flag : Flag.values()) {
      if (Flag.COMMON.contains(flag) || (command != null && command.flags().contains(flag))) {
        flags.put(flag.word(), List.of());
        valued.add(flag.argument().isEmpty() ? "" : flag.word());
      }
    }
    flags.put(Flag.RENDERER.word(), wiring.renderers().choices());
    flags.put(Flag.THEME.word(), Theme.all().stream().map(Theme::name).toList());
    String previous = before.isEmpty() ? "-" : before.get(before.size() - 1);
    if (valued.contains(previous)) {
      return flags.getOrDefault(previous, List.of());
    } else if (start.startsWith("-")) {
      return List.copyOf(flags.keySet());
    } else if (id.isPresent()) {
      return List.of();
    } else if (command == null) {
      return Stream.concat(Command.words().stream(), ids.stream()).toList();
    }
    return command == Command.COMPLETION
        ? List.of("bash", "zsh")
        : command.usage().contains("ID") ? ids : List.of();
  }
}
