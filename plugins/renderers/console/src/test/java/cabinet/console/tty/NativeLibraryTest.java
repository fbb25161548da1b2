package cabinet.console.tty;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import org.jline.nativ.JLineNativeLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativeLibraryTest {
  @TempDir Path cache;

  @Test
  void theFileIsNamedForTheJLineThatIsShipped() {
    assertThat(NativeLibrary.JLINE_VERSION).isEqualTo(JLineNativeLoader.getVersion());
  }

  @Test
  void itIsUnpackedOnceAndAgainOnlyIfDamaged() throws IOException {
    Path library = NativeLibrary.unpacked(cache.resolve("new")).orElseThrow();
    byte[] sound = Files.readAllBytes(library);
    var longAgo = FileTime.fromMillis(0);
    Files.setLastModifiedTime(library, longAgo);
    NativeLibrary.unpacked(cache.resolve("new"));
    assertThat(Files.getLastModifiedTime(library)).isEqualTo(longAgo);

    Files.write(library, Arrays.copyOf(sound, 1000));
    NativeLibrary.unpacked(cache.resolve("new"));
    assertThat(library).hasBinaryContent(sound);
  }

  @Test
  void aCacheThatCannotBeWrittenIsDoneWithout() throws IOException {
    assertThat(NativeLibrary.unpacked(Files.createFile(cache.resolve("file")))).isEmpty();
  }
}
