package cabinet.e2e.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Installed;
import cabinet.e2e.Product;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However a game ends or is put aside, the shell gets its terminal back as it was. */
class RestoringIT {
  /** Runs its arguments, and then tells their status and whether the settings are as before. */
  private static final String WATCHED =
      "before=$(stty -g); \"$@\"; status=$?; [ \"$(stty -g)\" = \"$before\" ] && echo \"same $status.\"; read x";

  /**
   * Runs its arguments with SIGHUP at its default. Under {@code nohup} they would inherit it
   * ignored, and a shell cannot reset a signal that was ignored when it started.
   */
  private static final String WITH_DEFAULT_HUP =
      "import os, signal, sys; signal.signal(signal.SIGHUP, signal.SIG_DFL);"
          + " os.execvp(sys.argv[1], sys.argv[1:])";

  /** Takes JLine's {@code Terminal}, since the Linux short cut knows the processor as amd64. */
  private static final String AS_ON_MACOS = "-Dos.arch=x86_64";

  @TempDir Path scratch;

  @ParameterizedTest
  @CsvSource({"q,0,", "ctrl-c,0,", "TERM,143,", "HUP,129,", "TERM,143," + AS_ON_MACOS})
  void everyEndRestoresTheTerminal(String end, int status, @Nullable String flag) throws Exception {
    try (Pty pty = new Pty(watched(tetris()), "CABINET_JAVA_OPTS=" + (flag == null ? "" : flag))) {
      pty.await("Score");
      assertThat(pty.changedModes()).contains("1049", "25", "1006", "2004", "1004", "kitty");
      switch (end) {
        case "q" -> pty.type("q");
        case "ctrl-c" -> pty.type("\003");
        default -> signal(end, game(pty));
      }
      assertThat(pty.await("same ")).contains("same " + status + ".").doesNotContain("Exception");
      assertThat(pty.changedModes()).isEmpty();
    }
  }

  @Test
  void withNoNativeLibraryItStillPlaysAndRestores() throws Exception {
    ProcessBuilder command = watched(tetris());
    command.environment().put("CABINET_JAVA_OPTS", "-Dos.arch=unheard-of");
    try (Pty pty = new Pty(command)) {
      pty.await("Score");
      pty.type("\033");
      pty.await("Resume");
      pty.type("\003");
      pty.await("same 0.");
      assertThat(pty.changedModes()).isEmpty();
    }
  }

  @Test
  void aCacheThatCannotBeWrittenLeavesNothingInTheTemporaryFolder() throws Exception {
    Path temporary = Files.createDirectory(scratch.resolve("temporary"));
    Files.createFile(Files.createDirectory(scratch.resolve("home")).resolve("cache"));
    ProcessBuilder command = watched(tetris());
    command.environment().put("CABINET_JAVA_OPTS", "-Djava.io.tmpdir=" + temporary);
    try (Pty pty = new Pty(command)) {
      pty.await("Score");
      assertThat(temporary).isDirectoryContaining("glob:**jlinenative*");
      pty.type("\003");
      pty.await("same 0.");
      assertThat(temporary).isDirectoryNotContaining("glob:**jlinenative*");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", AS_ON_MACOS})
  void ctrlZGivesAShellAndFgRedrawsPaused(String flag) throws Exception {
    ProcessBuilder shell = tetris().command("sh", "-i");
    try (Pty pty = new Pty(shell, "PS1=ready> ", "ENV=", "CABINET_JAVA_OPTS=" + flag)) {
      pty.await("ready>");
      pty.type("'" + Product.launcher() + "' tetris --renderer=console\n");
      pty.await("Score");
      pty.type("\032");
      pty.await("Stopped");
      assertThat(pty.changedModes()).isEmpty();
      pty.type("echo $((6 * 7))nd\n");
      pty.await("42nd");
      pty.type("fg\n");
      pty.await("Resume");
      pty.type("\003");
      pty.await("42nd");
      assertThat(pty.changedModes()).isEmpty();
    }
  }

  @Test
  void whenTheTerminalGoesTheGameIsSavedAndEnds() throws Exception {
    ProcessBuilder command = new Product(scratch).command("sokoban", "--renderer=console");
    // With HUP ignored, only the failed read can tell the game.
    command.command().addAll(0, List.of("sh", "-c", "trap '' HUP; \"$@\"; exit", "sh"));
    try (Pty pty = new Pty(command)) {
      pty.await("Moves");
      ProcessHandle game = game(pty);
      pty.type("\033[C");
      pty.await("Undo");
      pty.hangUp();
      game.onExit().get(60, TimeUnit.SECONDS);
    }
    try (Stream<Path> saves = Files.walk(scratch.resolve("home/saves"))) {
      assertThat(
              Files.readString(
                  saves
                      .filter(Files::isRegularFile)
                      .filter(file -> file.toString().endsWith(".replay"))
                      .findFirst()
                      .orElseThrow()))
          .contains("\nright");
    }
  }

  private ProcessBuilder tetris() {
    return new Product(scratch).command("tetris", "--renderer=console");
  }

  private static ProcessBuilder watched(ProcessBuilder command) {
    Installed.require("python3");
    command
        .command()
        .addAll(0, List.of("python3", "-c", WITH_DEFAULT_HUP, "sh", "-c", WATCHED, "sh"));
    return command;
  }

  private static ProcessHandle game(Pty pty) {
    return ProcessHandle.of(pty.pid()).orElseThrow().children().findFirst().orElseThrow();
  }

  private static void signal(String name, ProcessHandle process) throws Exception {
    new ProcessBuilder("sh", "-c", "kill -s " + name + " " + process.pid()).start().waitFor();
  }
}
