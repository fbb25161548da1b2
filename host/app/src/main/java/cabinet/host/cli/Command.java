package cabinet.host.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The commands, with what the help and the shell's completion say of each. */
enum Command {
  PLAY("ID [options]", "Play one activity; 'play' may be left out"),
  LIST("[--json]", "List activities, renderers, speakers and plugins that failed"),
  RUN("ID|FILE.replay", "Run a script or a recording with no display; print the facts"),
  REPLAY("FILE.replay", "Show a recording, or write it as a GIF"),
  SCORES("[ID] [--json]", "Show the records"),
  NEW("NAME", "Write a plugin project into the folder NAME"),
  PACK("SOURCE -o FILE.jar", "Compile a .java file or a source folder into a plugin"),
  CHECK("ID [options]", "Test an activity against the host's rules"),
  TEST("ID SCRIPT...", "Run scripts, or folders of them, as tests"),
  DOCTOR("", "Show folders, Java, and which renderers and speakers open"),
  COMPLETION("bash|zsh", "Print a script that completes commands in your shell"),

  // The commands from here on came after 1.0, so an installed activity may have the same name.
  TRUST("ID [--undo]", "Let a jar play with your rights, or stop that"),
  MARK("SUBMISSIONS TESTS -o DIR", "Mark a whole class, and write its gradebook and feedback"),
  EXPORT("ID... -o FILE.html", "Write one web page that plays with no Java and no server"),
  SERVE("[--bind ADDRESS]", "Let others play, alone or together, in a browser or over SSH");

  private final String usage;
  private final String help;

  Command(String usage, String help) {
    this.usage = usage;
    this.help = help;
  }

  /** Returns whether an installed activity with the same id takes its place. */
  boolean yields() {
    return compareTo(TRUST) >= 0;
  }

  /** Returns the flags that it takes besides the common ones. */
  List<Flag> flags() {
    return switch (this) {
      case LIST, SCORES -> List.of(Flag.JSON);
      case PLAY -> List.of(Flag.CONFINED, Flag.DAILY);
      case TRUST -> List.of(Flag.UNDO);
      case SERVE -> List.of(Flag.PORT, Flag.SSH_PORT, Flag.BIND, Flag.URL, Flag.JSON);
      case CHECK -> List.of(Flag.STEPS, Flag.TIMEOUT, Flag.CONFINED);
      case TEST ->
          List.of(
              Flag.JUNIT,
              Flag.GRADESCOPE,
              Flag.TIMEOUT,
              Flag.CONFINED,
              Flag.MODEL,
              Flag.MAIN,
              Flag.WITH);
      case MARK ->
          List.of(
              Flag.OUTPUT,
              Flag.MODEL,
              Flag.MAIN,
              Flag.WITH,
              Flag.ROSTER,
              Flag.COLUMN,
              Flag.JOBS,
              Flag.ONLY,
              Flag.TIMEOUT,
              Flag.CONFINED,
              Flag.TRUSTED,
              Flag.AUTOGRADER,
              Flag.GRADESCOPE);
      case PACK, EXPORT -> List.of(Flag.OUTPUT);
      case REPLAY -> List.of(Flag.GIF, Flag.CONFINED);
      case RUN ->
          List.of(
              Flag.SCRIPT,
              Flag.DAILY,
              Flag.TRACE,
              Flag.SCREEN,
              Flag.TERMINAL,
              Flag.ANSI,
              Flag.PNG,
              Flag.WAV,
              Flag.THINK,
              Flag.TIMEOUT,
              Flag.OVERWRITE,
              Flag.CONFINED);
      default -> List.of();
    };
  }

  static @Nullable Command named(@Nullable String word) {
    for (Command command : values()) {
      if (command.word().equals(word)) {
        return command;
      }
    }
    return "--list".equals(word) ? LIST : null;
  }

  static List<String> words() {
    List<String> words = new ArrayList<>();
    for (Command command : values()) {
      words.add(command.word());
    }
    return words;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  String usage() {
    return (word() + " " + usage).strip();
  }

  String help() {
    return help;
  }
}
