package cabinet.host.cli;

import cabinet.api.Info;
import java.util.List;
import java.util.Locale;

/** The host's own flags. An activity's come from its {@link Info}. */
enum Flag {
  RENDERER("NAME", "awt, console, plain, or auto: the first of those that opens"),
  PLUGINS("DIR", "One more plugin folder; may repeat"),
  SEED("N", "The seed; random by default"),
  RECORD("FILE", "Write the recording there when the run ends"),
  NEW("", "Start afresh"),
  RESUME("", "Continue the saved run"),
  THEME("NAME", "dark, light or contrast"),
  DEBUG("", "Print stack traces and plugins' output to stderr"),
  HELP("", "Show help"),
  VERSION("", "Show the version"),
  SCRIPT("FILE", "Read the script from a file, not from stdin"),
  TRACE("", "Print the facts at the start and after every line"),
  SCREEN("", "Print the terminal's last screen in place of the facts"),
  TERMINAL("COLSxROWS", "The size for --screen; 80x24 by default"),
  ANSI("", "Keep the colours in --screen"),
  PNG("FILE", "Also write the window's last picture"),
  THINK("MS", "The budget for one piece of advice; 10000 by default"),
  TIMEOUT("MS", "Stop a run, a test or a step of a check that takes longer in real time"),
  OVERWRITE("", "Let the activity save over files"),
  OUTPUT("PATH", "The jar, page or folder to write; -o for short"),
  STEPS("N", "How many random actions and waits; 3000 by default"),
  JUNIT("FILE", "Write the results as JUnit XML"),
  GRADESCOPE("FILE", "Write the results as Gradescope's results.json"),
  JSON("", "Print JSON"),
  GIF("FILE", "Write an animation, and show nothing"),

  // The flags from here on came after 1.0, so an activity's option may have the same name.
  CONFINED("", "Keep the activity from your files, the network and other processes"),
  MODEL("PATH", "The teacher's answer, which must pass every test; :compare plays against it"),
  MAIN("CLASS", "The class to mark; by default the model's"),
  WITH("DIR", "The teacher's files, to lay over each submission"),
  ROSTER("FILE", "The course system's gradebook export, to fill in"),
  COLUMN("TEXT", "The roster's column for the marks, if it has several"),
  JOBS("N", "How many students to mark at once; one for each core by default"),
  ONLY("TEXT", "Mark the matching students again, and keep the rest"),
  TRUSTED("", "With --only: run their code even where it cannot be confined"),
  AUTOGRADER("FILE.zip", "Write a Gradescope autograder, and mark nobody"),
  DAILY("", "Play today's seed (UTC), which is the same for everyone"),
  UNDO("", "Stop trusting it"),
  MUTE("", "Play without sound"),
  WAV("FILE", "Also write what the run would sound like"),
  PORT("N", "The port for browsers; 8080 by default, and 0 for any free one"),
  SSH_PORT("N", "The port for SSH; 2222 by default, and 0 for any free one"),
  BIND("ADDRESS", "Where to listen; 127.0.0.1 by default, and 0.0.0.0 for everywhere"),
  URL("URL", "The address to give out, if that is a proxy's");

  /** The flags that every command takes, anywhere on the line. */
  static final List<Flag> COMMON =
      List.of(RENDERER, PLUGINS, SEED, RECORD, NEW, RESUME, THEME, MUTE, DEBUG, HELP, VERSION);

  /** The flags that name a file for a result. */
  static final List<Flag> RESULTS =
      List.of(RECORD, PNG, OUTPUT, JUNIT, GRADESCOPE, GIF, AUTOGRADER, WAV);

  private final String argument;
  private final String help;

  Flag(String argument, String help) {
    this.argument = argument;
    this.help = help;
  }

  /** Returns whether an activity's option of the same name takes its place. */
  boolean yields() {
    return compareTo(CONFINED) >= 0;
  }

  String word() {
    return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns what its value is called, which is empty if it takes none. */
  String argument() {
    return argument;
  }

  String help() {
    return help;
  }
}
