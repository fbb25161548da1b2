package cabinet.system.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.engine.text.Lines;
import cabinet.match.profile.UserFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiskFilesTest {
  @TempDir Path folder;
  private final UserFiles disk =
      new DiskFiles(Path.of(""), Path.of(""), DiskFiles.Overwrite.NEEDS_FLAG, file -> {});

  @Test
  void aFileIsReplacedOnlyIfItIsAsThisRunLastSawIt() throws IOException {
    Path file = Files.writeString(folder.resolve("b.txt"), "theirs");
    Map<String, byte[]> both =
        Map.of("" + folder.resolve("a.txt"), new byte[1], "" + file, new byte[2]);
    assertThatThrownBy(() -> disk.write(both)).hasMessageContaining("b.txt already exists");
    assertThat(folder.resolve("a.txt")).doesNotExist();
    disk.read(file.toString());
    disk.write(both);
    disk.write(both);
    Files.writeString(file, "no");
    assertThatThrownBy(() -> disk.write(both)).hasMessageEndingWith("--overwrite to replace it");
    assertThat(file).hasContent("no");
  }

  @Test
  void filesSavedTogetherReadAsAllOldOrAllNewAfterAKillAtAnyMoment(@TempDir Path kills)
      throws IOException {
    List<String> names = List.of("a", "b", "c");
    List<Path> moments = new ArrayList<>();
    FileGroup group =
        new FileGroup(() -> moments.add(copy(folder, kills.resolve("" + moments.size()))));
    for (String name : names) {
      Files.writeString(folder.resolve(name), "old");
    }
    for (String name : names) {
      group.stage(folder.resolve(name), "new".getBytes(UTF_8));
    }
    group.commit();

    assertThat(
            moments.stream()
                .map(
                    moment ->
                        names.stream()
                            .map(name -> new String(disk.read("" + moment.resolve(name)), UTF_8))
                            .distinct()
                            .toList()
                            .toString()))
        .containsExactly("[old]", "[old]", "[old]", "[new]", "[new]", "[new]");
    assertThat(moments.get(3).resolve("c")).hasContent("new");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrderElementsOf(names);
  }

  private static Path copy(Path from, Path to) {
    try (Stream<Path> files = Files.list(from)) {
      Files.createDirectory(to);
      for (Path file : files.toList()) {
        Files.copy(file, to.resolve(file.getFileName()), StandardCopyOption.COPY_ATTRIBUTES);
      }
      return to;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void ifOneFileOfAGroupCannotBeWrittenNoneIs() throws IOException {
    Path first = Files.writeString(folder.resolve("a"), "old");
    disk.read(first.toString());
    assertThatThrownBy(
            () -> disk.write(Map.of("" + first, new byte[1], folder + "/no/b", new byte[1])))
        .hasMessageContaining("no/b cannot be written");
    assertThat(first).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("a");
  }

  @Test
  void aMissingFileOffersANearName() throws IOException {
    Files.writeString(folder.resolve("whale.txt"), "");
    assertThatThrownBy(() -> disk.read(folder + "/whael.txt"))
        .hasMessageEndingWith("Did you mean " + folder.resolve("whale.txt") + "?");
  }

  @Test
  void sixteenMebibytesIsTheLimit() throws IOException {
    Path file = Files.write(folder.resolve("big"), new byte[16 << 20]);
    assertThat(disk.read(file.toString()).length).isEqualTo(16 << 20);
    Files.write(file, new byte[1], StandardOpenOption.APPEND);
    assertThatThrownBy(() -> disk.read(file.toString())).hasMessageContaining("16 MiB");
  }

  @Test
  void aWriteThatFailsHalfWayLeavesTheOldFileAndNoOther() throws IOException {
    Path file = Files.writeString(folder.resolve("kept"), "old");
    SafeFiles.Bytes failing =
        out -> {
          out.write(new byte[3]);
          throw new IOException("No space left on device");
        };
    assertThatThrownBy(() -> SafeFiles.write(file, failing)).isInstanceOf(IOException.class);
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("kept");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "ISO-8859-1", "UTF-16", "UTF-16LE", "x-UTF-16LE-BOM"})
  void linesReadAlikeInEveryEncoding(String charset) {
    byte[] bytes = "enter café\r\n\rleft\nend".getBytes(Charset.forName(charset));
    try (Lines lines = new Lines("test", new ByteArrayInputStream(bytes))) {
      assertThat(Stream.generate(lines::next).takeWhile(Objects::nonNull))
          .containsExactly("enter café", "", "left", "end");
    }
  }

  @Test
  void foldersFollowEachPlatform() {
    Path data = folder.resolve("data");
    Path roaming = folder.resolve("roaming");
    Map<String, String> variables =
        Map.of("HOME", "" + folder, "XDG_DATA_HOME", "" + data, "APPDATA", "" + roaming);
    assertThat(Folders.of(variables, "Linux").plugins()).isEqualTo(data.resolve("cabinet/plugins"));
    assertThat(Folders.of(variables, "Linux").cache()).isEqualTo(folder.resolve(".cache/cabinet"));
    assertThat(Folders.of(variables, "Windows 11").saves())
        .isEqualTo(roaming.resolve("Cabinet/saves"));
    assertThat(Folders.of(variables, "Mac OS X").logs())
        .isEqualTo(folder.resolve("Library/Logs/Cabinet"));
  }
}
