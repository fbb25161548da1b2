package cabinet.tools.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Info;
import cabinet.api.Session;
import cabinet.engine.session.DirectWorker;
import cabinet.match.profile.UserFiles;
import cabinet.system.files.DiskFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class TeachersFilesTest {
  @TempDir Path folder;

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link needs a privilege")
  void aSubmissionReadsWhatTheScriptNamesButNeverATestOrCode() throws IOException {
    for (String name : List.of("one.dat", "one.java", "two_palette.txt", "grades.csv")) {
      Files.writeString(folder.resolve(name), "data");
    }
    Path test =
        Files.writeString(folder.resolve("one.txt"), "load one\nenter two\nexpect x grades");
    Files.createSymbolicLink(folder.resolve("two.dat"), test);
    Activity activity =
        new Activity() {
          @Override
          public Info info() {
            return Info.titled("Work");
          }

          @Override
          public Session start(Context context) {
            throw new AssertionError();
          }
        };
    UserFiles disk = new DiskFiles(folder, folder, DiskFiles.Overwrite.ASK, file -> {});
    UserFiles files =
        new TeachersFiles(disk, List.of(test), true)
            .forScript(new TestScript(test, "one"), DirectWorker.playable(activity), Map.of());

    assertThat(files.read("one.dat")).asString(UTF_8).isEqualTo("data");
    assertThat(files.read("two_palette.txt")).asString(UTF_8).isEqualTo("data");
    for (String name : List.of("one.txt", "two.dat", "one.java", "grades.csv", test.toString())) {
      assertThatThrownBy(() -> files.read(name)).hasMessageContaining("may not");
    }
  }
}
