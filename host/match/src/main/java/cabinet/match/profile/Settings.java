package cabinet.match.profile;

import cabinet.api.BadInput;
import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.Keys;
import cabinet.api.TextFiles;
import cabinet.api.render.Theme;
import cabinet.engine.run.Options;
import cabinet.engine.text.PlainText;
import cabinet.engine.text.Suggestions;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * {@code config.properties}. Changing a setting rewrites its line, and leaves the rest as it is.
 */
public final class Settings {
  public static final String RENDERER = "renderer";
  public static final String THEME = "theme";
  public static final String SOUND = "sound";
  public static final String FULLSCREEN = "fullscreen";
  public static final String REPEAT_DELAY = "repeat.delay";
  public static final String REPEAT_RATE = "repeat.rate";

  private static final String VERSION = "version";
  private static final int FORMAT = 1;
  private static final int MOST_COMPLAINTS = 10;

  private static final int LARGEST = 1 << 20;
  private static final String FILE = "config.properties";

  private final Storage storage;
  private final String file;
  private final Warnings warnings;
  private final Map<String, String> values = new LinkedHashMap<>();
  private final Map<String, Integer> lineNumbers = new HashMap<>();
  private boolean readOnly;
  private int complaints;

  /** Reads the file. A wrong line is named and skipped. */
  public Settings(Storage storage, Warnings warnings) {
    this.storage = storage;
    this.file = storage.locate(FILE);
    this.warnings = warnings;
    List<String> lines = lines();
    for (int i = 0; i < lines.size(); i++) {
      try {
        take(lines.get(i).strip(), i + 1);
      } catch (BadInput | IllegalArgumentException e) {
        complain(i + 1, String.valueOf(e.getMessage()));
      }
    }
    if (number(VERSION, FORMAT) > FORMAT) {
      warnings.warn(file + " is from a newer Cabinet, so it is not used, and is left as it is");
      values.clear();
      readOnly = true;
    }
  }

  private List<String> lines() {
    if (!storage.exists(FILE)) {
      return List.of();
    }
    try (InputStream in = storage.open(FILE)) {
      byte[] bytes = in.readNBytes(LARGEST + 1);
      if (bytes.length > LARGEST) {
        throw new IOException("it is larger than the limit of 1 MiB");
      }
      return List.of(TextFiles.decode(bytes).stripTrailing().split("\n", -1));
    } catch (IOException e) {
      warnings.warn(file + " cannot be read: " + e.getMessage() + ". It is left as it is");
      readOnly = true;
      return List.of();
    }
  }

  private void take(String line, int number) {
    if (line.isEmpty() || line.startsWith("#") || line.startsWith("!")) {
      return;
    }
    String name = nameIn(line);
    if (name.isEmpty()) {
      throw new BadInput("expected NAME = VALUE");
    }
    String value = line.substring(line.indexOf(name) + name.length()).strip().substring(1).strip();
    switch (name) {
      case VERSION -> Options.number(name, value, 1, Integer.MAX_VALUE);
      case REPEAT_DELAY -> Options.number(name, value, 10, 2000);
      case REPEAT_RATE -> Options.number(name, value, 1, 1000);
      case THEME -> theme(value);
      case SOUND, FULLSCREEN -> checkSwitch(name, value);
      case RENDERER -> {}
      default -> {
        if (name.startsWith("keys.")) {
          keysIn(value);
        } else if (!name.startsWith("options.")) {
          List<String> known =
              List.of(
                  RENDERER,
                  THEME,
                  SOUND,
                  FULLSCREEN,
                  REPEAT_DELAY,
                  REPEAT_RATE,
                  "keys.ID.ACTION",
                  "options.ID.NAME");
          throw Suggestions.unknown("setting", name, known);
        }
      }
    }
    values.put(name, value);
    lineNumbers.put(name, number);
  }

  private static void checkSwitch(String name, String value) {
    if (!value.equalsIgnoreCase("on") && !value.equalsIgnoreCase("off")) {
      throw new BadInput(name + " must be on or off, not '" + value + "'");
    }
  }

  private static String nameIn(String line) {
    return line.substring(0, Math.max(0, line.replace(':', '=').indexOf('='))).strip();
  }

  /** Names the line of a setting that has turned out to be wrong, and skips it from now on. */
  public void reject(String name, String why) {
    values.remove(name);
    complain(lineNumbers.getOrDefault(name, 0), why);
  }

  private void complain(int line, String why) {
    if (complaints++ < MOST_COMPLAINTS) {
      warnings.warn(file + ", line " + line + " is skipped: " + why);
    }
  }

  /**
   * Returns the theme with a name.
   *
   * @throws BadInput if there is none
   */
  public static Theme theme(String name) {
    for (Theme theme : Theme.all()) {
      if (theme.name().equalsIgnoreCase(name)) {
        return theme;
      }
    }
    throw Suggestions.unknown("theme", name, Theme.all().stream().map(Theme::name).toList());
  }

  public Theme theme() {
    return theme(values.getOrDefault(THEME, Theme.DARK.name()));
  }

  public String renderer() {
    return values.getOrDefault(RENDERER, "auto");
  }

  public boolean sound() {
    return values.getOrDefault(SOUND, "on").equalsIgnoreCase("on");
  }

  public boolean fullScreen() {
    return values.getOrDefault(FULLSCREEN, "off").equalsIgnoreCase("on");
  }

  /** Turns sound off, without changing the file. */
  public void mute() {
    values.put(SOUND, "off");
  }

  /** Changes a setting that is either on or off. */
  public void turn(String name, boolean on) {
    set(name, on ? "on" : "off");
  }

  /** Returns the milliseconds before a held key starts to repeat. */
  public int repeatDelay() {
    return number(REPEAT_DELAY, 167);
  }

  /** Returns the milliseconds between repeats. */
  public int repeatRate() {
    return number(REPEAT_RATE, 33);
  }

  private int number(String name, int usual) {
    String value = values.get(name);
    return value == null ? usual : Integer.parseInt(value);
  }

  /** Returns the player's own keys for an activity, by action. */
  public Map<String, List<String>> keys(Info info) {
    Map<String, List<String>> keys = new LinkedHashMap<>();
    String prefix = keySetting(info, "");
    for (Map.Entry<String, String> setting : under(prefix).entrySet()) {
      List<String> actions = info.controls().stream().map(Control::action).toList();
      String action = setting.getKey();
      if (actions.contains(action)) {
        keys.put(action, keysIn(setting.getValue()));
      } else {
        reject(prefix + action, "" + Suggestions.unknown("action", action, actions).getMessage());
      }
    }
    return keys;
  }

  /** Returns the player's own defaults for an activity's options. */
  public Map<String, String> options(Info info) {
    String prefix = optionSetting(info, "");
    Map<String, String> options = new LinkedHashMap<>();
    for (Map.Entry<String, String> setting : under(prefix).entrySet()) {
      try {
        Options.resolve(info, Map.of(setting.getKey(), setting.getValue()));
        options.put(setting.getKey(), setting.getValue());
      } catch (BadInput e) {
        reject(prefix + setting.getKey(), String.valueOf(e.getMessage()));
      }
    }
    return options;
  }

  /** Returns whether any setting is for a particular activity. */
  boolean namesActivities() {
    return !under("keys.").isEmpty() || !under("options.").isEmpty();
  }

  /** Rejects each setting that is for an activity whose id is not among some. */
  void checkActivities(Set<String> knownIds) {
    for (String name : List.copyOf(values.keySet())) {
      String[] parts = name.split("\\.", 3);
      if (!parts[0].equals("keys") && !parts[0].equals("options")) {
        continue;
      }
      if (parts.length < 3) {
        reject(
            name, "expected " + parts[0] + (parts[0].equals("keys") ? ".ID.ACTION" : ".ID.NAME"));
      } else if (!knownIds.contains(parts[1])) {
        reject(name, "" + Suggestions.unknown("activity", parts[1], knownIds).getMessage());
      }
    }
  }

  public static String keySetting(Info info, String action) {
    return "keys." + info.id() + "." + action;
  }

  public static String optionSetting(Info info, String option) {
    return "options." + info.id() + "." + option;
  }

  private Map<String, String> under(String prefix) {
    Map<String, String> found = new LinkedHashMap<>();
    for (Map.Entry<String, String> setting : values.entrySet()) {
      if (setting.getKey().startsWith(prefix)) {
        found.put(setting.getKey().substring(prefix.length()), setting.getValue());
      }
    }
    return found;
  }

  /** Keys are parted by spaces, and perhaps commas too; a comma alone is the comma key. */
  private static List<String> keysIn(String value) {
    List<String> keys = new ArrayList<>();
    for (String word : value.split("(?<=[^\\s,]),\\s*|\\s+", -1)) {
      if (word.equalsIgnoreCase("esc") || word.equalsIgnoreCase("ctrl-c")) {
        throw new BadInput("Esc and Ctrl-C are always the host's");
      } else if (!word.isEmpty()) {
        keys.add(Keys.named(word));
      }
    }
    return keys;
  }

  /** Changes a setting, or removes it for null. The file is read again first. */
  public void set(String name, @Nullable String value) {
    values.compute(name, (key, old) -> value);
    List<String> lines = new ArrayList<>(lines());
    if (readOnly) {
      return;
    }
    List<String> names = lines.stream().map(Settings::nameIn).toList();
    int place = names.contains(name) ? names.indexOf(name) : lines.size();
    lines.removeIf(line -> nameIn(line).equals(name));
    if (value != null) {
      lines.add(place, name + " = " + PlainText.oneLine(value));
    }
    if (!names.contains(VERSION)) {
      lines.add(0, VERSION + " = " + FORMAT);
    }
    try {
      storage.write(FILE, out -> out.append(String.join("\n", lines)).append('\n'));
    } catch (IOException e) {
      warnings.warn("settings cannot be kept in " + file + ": " + e.getMessage());
    }
  }
}
