package cabinet.host.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UserFilesTest {
  @TempDir Path folder;
  private final UserFiles disk = new UserFiles("Ask.");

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
    assertThatThrownBy(() -> disk.write(both)).hasMessageEndingWith("Ask.");
    assertThat(file).hasContent("no");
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
    SafeFiles.Content failing =
        out -> {
          out.append("new").flush();
          throw new IOException("No space left on device");
        };
    assertThatThrownBy(() -> SafeFiles.writeText(file, failing)).isInstanceOf(IOException.class);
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
    Map<String, String> variables = Map.of("HOME", "/h", "XDG_DATA_HOME", "/d", "APPDATA", "/a");
    assertThat(Folders.of(variables, "Linux").plugins()).hasToString("/d/cabinet/plugins");
    assertThat(Folders.of(variables, "Linux").cache()).hasToString("/h/.cache/cabinet");
    assertThat(Folders.of(variables, "Windows 11").saves()).hasToString("/a/Cabinet/saves");
    assertThat(Folders.of(variables, "Mac OS X").logs()).hasToString("/h/Library/Logs/Cabinet");
  }
}
