package cabinet.e2e.commands;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The command line, in memory. */
class CommandLineIT {
  @TempDir static Path home;
  @TempDir Path folder;

  private Product.Result run(String command, String stdin) {
    return new InMemory(home)
        .run(stdin, (Object[]) command.replace("~", folder.toString()).split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource({
    "sokoban, Esc P;R;U Backspace;Y Ctrl-Y;H;? F1;Q Ctrl-C",
    "snake, Esc P;R;? F1;Q Ctrl-C",
    "rpssl, Esc;Ctrl-C"
  })
  void anActivitysHelpNamesOnlyTheHostsKeysThatWorkInIt(String id, String keys) {
    String section = run(id + " --help", "").out().split("Other keys:\n|\n\nExamples:", -1)[1];
    assertThat(section.lines().map(line -> line.strip().split("  ", -1)[0]))
        .containsExactly(keys.split(";", -1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "lsit|Did you mean 'list'?",
        "s|could be shape-invasion or snake or sokoban",
        "snake --rwos 5|Did you mean '--rows'?",
        "snake --rows 101|from 4 to 100",
        "snake --renderer=consol|Did you mean 'console'?",
        "run snake --seed 9223372036854775808|--seed needs a whole number",
        "run snake --script|--script needs a value",
        "run snake --record no/such/x.replay|there is no folder",
        "run snake --record ~/x --png ~/x|both name",
        "run nothing.replay|no such file",
        "snek|Did you mean 'snake'?",
        "run --rows 5 snake|stands too early",
        "run old.replay --script s|does not go with a recording",
        "run|Usage: cabinet run"
      })
  void wrongUsageIsOneLineAndExit2(String command, String message) {
    Product.Result result = run(command, "");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).startsWith("cabinet: ").contains(message).hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource({"snake,left 3", "tetris,drop it", "sokoban,right 3"})
  void anArgumentThatWouldBeIgnoredIsRefused(String id, String line) {
    Product.Result result = run("run " + id, line);
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("line 1", "needs no argument");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run snake --script ~/mine --png=~/./mine",
        "run snake --script ~/mine --wav ~/mine",
        "test snake --junit ~/a.script ~/mine",
        "test sokoban ~/a.script --junit ~/own.xsb",
        "run pixel-art ~/face --record ~/face.txt",
        "run pixel-art ~/face.txt --png ~/face_palette.txt",
        "pixel-art ~/face --record ~/face_palette.txt",
        "run sokoban --levels ~/link --record ~/own.xsb",
        "run sokoban --levels ~/own.xsb --record ~/hard-link",
        "run sokoban --script ~/a.script --record ~/own.xsb"
      })
  void aResultNeverReplacesAnInput(String command) throws IOException {
    Map<String, String> files =
        Map.of(
            "mine", "expect score 0",
            "a.script", "@option levels " + folder + "/own.xsb\nexpect moves 0",
            "face.txt", "a",
            "face_palette.txt", "a:red",
            "own.xsb", "#####\n#@$.#\n#####");
    for (Map.Entry<String, String> file : files.entrySet()) {
      Files.writeString(folder.resolve(file.getKey()), file.getValue());
    }
    Files.createSymbolicLink(folder.resolve("link"), folder.resolve("own.xsb"));
    Files.createLink(folder.resolve("hard-link"), folder.resolve("own.xsb"));

    Product.Result result = run(command, "");
    assertThat(result.err()).contains("which is an input");
    assertThat(result.status()).isEqualTo(2);
    files.forEach((name, text) -> assertThat(folder.resolve(name)).hasContent(text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"run ~/r.replay", "replay ~/r.replay", "replay ~/r.replay --gif ~/r.gif"})
  void everyCommandReadsARecordingAlike(String command) throws IOException {
    String header = "@cabinet-recording 1\n@activity tetris\n@rules 1\n@seed 1\n";
    Files.writeString(folder.resolve("r.replay"), header + "left\nrig");
    assertThat(run(command, "").err()).isEmpty();
    Files.writeString(folder.resolve("r.replay"), header + "wait 5000000500\n");
    assertThat(run(command, "").err()).contains("line 5", "10 million ticks");
  }
}
