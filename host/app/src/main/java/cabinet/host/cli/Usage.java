package cabinet.host.cli;

import cabinet.api.BadInput;
import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.render.Hint;
import cabinet.engine.input.HostCommand;
import cabinet.engine.input.HostKeys;
import cabinet.engine.input.KeyLegend;
import cabinet.engine.input.KeyMap;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Launch;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.Options;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Run;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The text of {@code --help}. */
final class Usage {
  private Usage() {}

  /** Returns the help for an activity if a word names one, else for a command, else for all. */
  static String help(Wiring wiring, @Nullable Command command, @Nullable String word) {
    boolean plays = command == null || command == Command.PLAY || command == Command.RUN;
    if (word != null && plays && !RunCommand.isRecording(word)) {
      return of(wiring, wiring.finder().named(word, Command.words()), word);
    } else if (command == null) {
      return general();
    }
    Table table = new Table().heading("Usage: cabinet " + command.usage()).row(command.help());
    if (!command.flags().isEmpty()) {
      flags(table.heading("Options:"), command.flags());
    }
    return flags(table.heading("Options of every command:"), Flag.COMMON).text();
  }

  private static String general() {
    Table table =
        new Table().heading("Cabinet plays small games in a window, a terminal or a test.");
    table.heading("Usage:").row("cabinet", "The menu");
    for (Command command : Command.values()) {
      table.row("cabinet " + command.usage(), command.help());
    }
    table.heading(
        "ID is an activity's id, a prefix of it, a .jar, a .java file or a source folder.");
    flags(table.heading("Options:"), Flag.COMMON);
    flags(table.heading("Options of run:"), Command.RUN.flags());
    HostKeys all = new HostKeys(new KeyMap(List.of(), Map.of(), false), null, false);
    return keys(table.heading("Keys, where an activity has a use for them:"), all.legend(true))
        .row("Ctrl-Z", "Undo, in a window")
        .row("F11", "Full screen, in a window")
        .heading("Examples:")
        .row("cabinet ID --help", "Its options, keys and actions")
        .row("cabinet ID --renderer=console", "Play in the terminal")
        .row("echo 'wait 1000' | cabinet run ID --seed 1", "The facts after one second")
        .text();
  }

  private static String of(Wiring wiring, Playable activity, String word) {
    Info info = activity.info();
    String name = ActivityFinder.isPath(word) ? word : info.id();
    Table table = new Table().heading((info.title() + ". " + info.summary()).strip());
    String positional =
        info.options().stream()
            .filter(Option::isPositional)
            .map(option -> " [" + option.name().toUpperCase(Locale.ROOT) + "]")
            .collect(Collectors.joining());
    table.heading("Usage: cabinet " + name + positional + " [options]");
    if (!info.help().isEmpty()) {
      table.heading("Rules:");
      info.help().lines().forEach(table::paragraph);
    }
    if (!info.modes().isEmpty()) {
      table.heading("Modes:");
    }
    for (Info.Mode mode : info.modes()) {
      StringJoiner flags = new StringJoiner(" ");
      mode.options().forEach((option, value) -> flags.add("--" + option + "=" + value));
      table.row(mode.name(), flags.toString());
    }
    if (!Options.shown(info).isEmpty()) {
      table.heading("Options:");
    }
    for (Option option : Options.shown(info)) {
      table.row(
          "--" + option.name() + " " + argument(option), option.help() + limits(info, option));
    }
    table.heading("Actions, for scripts, and their keys:");
    Map<String, List<String>> chosen = wiring.settings().keys(info);
    for (Control control : info.controls()) {
      String keys =
          KeyLegend.names(chosen.getOrDefault(control.action(), control.keys()), control.typed());
      table.row(KeyLegend.scriptForm(control), keys, control.label() + condition(info, control));
    }
    return keys(table.heading("Other keys:"), hostKeys(activity, chosen))
        .heading("Examples:")
        .row("cabinet " + name + " --renderer=console --seed 7")
        .row("cabinet run " + name + " --script moves.txt")
        .heading("'cabinet --help' has the options that every activity takes.")
        .text();
  }

  /** Only a run can tell whether there are hints or a clock, so one is started, as for the menu. */
  private static List<Hint> hostKeys(Playable activity, Map<String, List<String>> chosen) {
    Info info = activity.info();
    try (Run run = new Launch(activity, Map.of(), 1).start(MemoryDisk.empty())) {
      KeyMap keys = new KeyMap(info.controls(), chosen, run.status().isAdvised());
      boolean onlyAsks = run.scene().prompt().isPresent() && KeyLegend.full(keys).isEmpty();
      List<Hint> hints = new HostKeys(keys, run.status(), onlyAsks).legend(true);
      return HostKeys.isKnownToUndo(info, run.status()) ? hints : hedged(hints);
    } catch (BadInput | ActivityFailure e) {
      // The help must still be there for an activity that needs an option, or cannot start.
      KeyMap keys = new KeyMap(info.controls(), chosen, false);
      return hedged(new HostKeys(keys, null, false).legend(true)).stream()
          .filter(hint -> !hint.action().equals(HostCommand.HINT.token()))
          .toList();
    }
  }

  private static List<Hint> hedged(List<Hint> hints) {
    List<String> unsure = List.of(HostCommand.UNDO.token(), HostCommand.REDO.token());
    return hints.stream()
        .map(
            hint ->
                unsure.contains(hint.action())
                    ? new Hint(hint.keys(), hint.label() + ", if moves can be taken back", "")
                    : hint)
        .toList();
  }

  /** Returns what an option's value is called, which is empty for a flag. */
  static String argument(Option option) {
    return switch (option.type()) {
      case FLAG -> "";
      case NUMBER -> "N";
      case CHOICE -> String.join("|", option.choices());
      case FILE -> "FILE";
      case TEXT -> option.isDate() ? "YYYY-MM-DD" : "TEXT";
      case PERSON -> "NAME";
    };
  }

  private static String limits(Info info, Option option) {
    StringJoiner notes = new StringJoiner("; ", " (", ")").setEmptyValue("");
    if (option.type() == Option.Type.NUMBER) {
      notes.add(option.min() + (option.max() == Integer.MAX_VALUE ? " up" : " to " + option.max()));
    }
    String usual = option.defaultFor(Map.of());
    if (!usual.isEmpty() && option.type() != Option.Type.FLAG) {
      notes.add("default " + (option.isDate() ? "today" : usual));
    }
    for (Option other : info.options()) {
      for (String choice : other.choices()) {
        String alternative = option.defaultFor(Map.of(other.name(), choice));
        if (!alternative.equals(usual)) {
          notes.add(alternative + " with --" + other.name() + " " + choice);
        }
      }
    }
    return notes.toString();
  }

  private static String condition(Info info, Control control) {
    for (Option option : info.options()) {
      for (String choice : option.choices()) {
        if (!control.appliesTo(Map.of()) && control.appliesTo(Map.of(option.name(), choice))) {
          return " (with --" + option.name() + " " + choice + ")";
        }
      }
    }
    return "";
  }

  private static Table flags(Table table, List<Flag> flags) {
    flags.forEach(flag -> table.row(flag.word() + " " + flag.argument(), flag.help()));
    return table;
  }

  private static Table keys(Table table, List<Hint> hints) {
    hints.forEach(hint -> table.row(hint.keys(), hint.label()));
    return table;
  }
}
