package cabinet.host.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.render.Surroundings;
import cabinet.system.files.DiskFiles;
import cabinet.system.files.Folders;
import cabinet.system.files.Installation;
import cabinet.system.plugins.Problem;
import cabinet.system.plugins.RendererEntry;
import cabinet.system.plugins.SpeakerEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** {@code cabinet doctor}. */
final class DoctorCommand {
  private DoctorCommand() {}

  static void run(Wiring wiring, Arguments arguments) {
    arguments.end();
    Table table = new Table().heading("Cabinet " + Installation.version());
    table.row(
        "Java", System.getProperty("java.version") + " in " + System.getProperty("java.home"));
    table.row("System", System.getProperty("os.name") + " " + System.getProperty("os.arch"));
    boolean compiles = ModuleLayer.boot().findModule("jdk.compiler").isPresent();
    table.row("Compiler", compiles ? "present" : "missing: playing .java files needs a JDK");
    table.row(
        "Confinement",
        wiring
            .sandbox()
            .obstacle()
            .map(why -> "none, so other people's plugins have your rights: " + why + ".")
            .orElse("other people's plugins can be confined, with bubblewrap"));
    folders(wiring, table.heading("Folders"));
    table.heading("Renderers");
    Surroundings around = new ProcessSurroundings(wiring);
    for (RendererEntry entry : wiring.plugins().catalogue().renderers()) {
      table.row(
          entry.id(),
          entry.isAccepted()
              ? availability(entry, around)
              : "not tried: it has your rights, so it runs only when --renderer names it");
    }
    sound(wiring, table.heading("Sound"));
    table.heading("Plugins").row(wiring.plugins().catalogue().activities().size() + " activities");
    for (Problem problem : wiring.plugins().catalogue().problems()) {
      table.row(problem.file() + ": " + problem.reason());
    }
    table.heading("Terminal");
    for (String name : List.of("TERM", "COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "DISPLAY")) {
      table.row(name, wiring.environment().getOrDefault(name, "(not set)"));
    }
    if (wiring.environment().containsKey("TMUX")) {
      tmux(table.heading("tmux"));
    }
    wiring.profile(DiskFiles.Overwrite.ASK).checkSettings(wiring.finder().installedIds());
    wiring.streams().print(table.text());
  }

  private static void folders(Wiring wiring, Table table) {
    Folders folders = wiring.folders();
    for (Path folder : wiring.plugins().folders()) {
      table.row("plugins", folder + (Files.isDirectory(folder) ? "" : " (not there yet)"));
    }
    table.row("saves", writable(folders.saves()));
    table.row("records", writable(folders.records()));
    table.row("logs", writable(folders.logs()));
    table.row("cache", writable(folders.cache()));
    table.row("settings", writable(folders.config()));
  }

  private static void sound(Wiring wiring, Table table) {
    table.row("setting", wiring.settings().sound() ? "on" : "off");
    for (SpeakerEntry entry : wiring.plugins().catalogue().speakers()) {
      try {
        entry.open().close();
        table.row(entry.id(), "available");
      } catch (IOException | RuntimeException e) {
        table.row(entry.id(), "silent: " + e.getMessage());
      }
    }
  }

  private static String writable(Path path) {
    Path there = path;
    while (!Files.exists(there) && there.getParent() != null) {
      there = there.getParent();
    }
    boolean can = Files.isWritable(there) && (there.equals(path) || Files.isDirectory(there));
    return path + (can ? "" : " (cannot be written)");
  }

  private static String availability(RendererEntry entry, Surroundings around) {
    try {
      return entry.load().obstacle(around).map(why -> "not available: " + why).orElse("available");
    } catch (RuntimeException | LinkageError e) {
      return "not available: " + e.getMessage();
    }
  }

  private static void tmux(Table table) {
    String delay = ask("show-options", "-sv", "escape-time");
    boolean quick = delay.matches("[0-4]?[0-9]|50");
    table.row("escape-time", delay, quick ? "" : "Esc is slow. Use: set -s escape-time 10");
    String focus = ask("show-options", "-sv", "focus-events");
    String unfocused = "Leaving the pane does not pause. Use: set -s focus-events on";
    table.row("focus-events", focus, focus.equals("on") ? "" : unfocused);
    boolean rgb = ask("display-message", "-p", "#{client_termfeatures}").contains("RGB");
    String dull = "Colours are rounded. Use: set -as terminal-features ',*:RGB'";
    table.row("true colour", rgb ? "on" : "off", rgb ? "" : dull);
  }

  private static String ask(String... words) {
    List<String> command = new ArrayList<>(List.of("tmux"));
    command.addAll(List.of(words));
    try {
      Process tmux = new ProcessBuilder(command).start();
      if (tmux.waitFor(2, TimeUnit.SECONDS) && tmux.exitValue() == 0) {
        return new String(tmux.getInputStream().readAllBytes(), UTF_8).strip();
      }
      tmux.destroy();
      return "unknown";
    } catch (IOException | InterruptedException e) {
      return "unknown";
    }
  }
}
