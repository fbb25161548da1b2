package cabinet.serve.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.match.profile.ConsentNeeded;
import cabinet.match.profile.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerStoreTest {
  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();

  private ServerStore store() throws IOException {
    return new ServerStore(folder, warnings::add);
  }

  private VisitorFiles filesOf(String identity) throws IOException {
    Storage storage = store().visitor(new Pass.Menu(), identity).storage();
    return new VisitorFiles(storage, warnings::add, (name, content) -> {});
  }

  @Test
  void theCodeLastsAndOnlyItselfAdmits() throws IOException {
    String code = store().code();
    assertThat(code).matches("[a-z2-7]{26}").isNotEqualTo(Codes.random());
    assertThat(store().pass(code)).contains(new Pass.Menu());
    for (String wrong : List.of("", code.substring(1), code + "a", "../server", Codes.random())) {
      assertThat(store().pass(wrong)).isEmpty();
    }
  }

  @Test
  void aDamagedCodeFileIsKeptAndReported() throws IOException {
    Files.writeString(folder.resolve("server.json"), "{\"format\":1,");
    assertThat(store().code()).hasSize(26);
    assertThat(warnings).singleElement().asString().contains("server.json.aside");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/etc/passwd", "../../server.json", "..", "~/a", "a\\b", "C:a", ".a", ""})
  void aVisitorCannotNameAPath(String name) throws IOException {
    VisitorFiles files = filesOf("one");
    assertThatThrownBy(() -> files.read(name)).hasMessageContaining("not a plain name");
    assertThatThrownBy(() -> files.write(Map.of(name, new byte[1])))
        .hasMessageContaining("not a plain name");
  }

  @Test
  void aVisitorHasOnlyTheFilesThatTheySaved() throws IOException {
    store().visitor(new Pass.Menu(), "one").rename("Sample");
    filesOf("one").write(Map.of("face.txt", new byte[] {1, 2}));

    assertThat(filesOf("one").read("face.txt")).containsExactly(1, 2);
    assertThatThrownBy(() -> filesOf("one").read("visitor.json")).hasMessageContaining("no such");
    assertThatThrownBy(() -> filesOf("another").read("face.txt")).hasMessageContaining("no such");
    assertThatThrownBy(() -> filesOf("one").write(Map.of("face.txt", new byte[0])))
        .hasCauseInstanceOf(ConsentNeeded.class);
  }

  @Test
  void filesPastTheLimitAreRefusedTogether() throws IOException {
    VisitorFiles files = filesOf("one");
    assertThatThrownBy(() -> files.write(Map.of("a", new byte[1], "b", new byte[600_000])))
        .hasMessageContaining("512 KiB");
    assertThat(files.exists("a")).isFalse();
  }

  @Test
  void aQuotaFollowsWhatIsOnTheDisk() throws IOException {
    long limit = 1 << 20;
    Storage storage = new LimitedStorage(folder, new Quota(folder, limit, "your", null));
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 150; i++) {
      String name = "inside/" + random.nextInt(8);
      String text = "é".repeat(random.nextInt(150_000));
      long after =
          Quota.sizeOf(folder)
              - Quota.sizeOf(folder.resolve(name))
              + Quota.fileOf(2L * text.length());
      if (random.nextInt(4) == 0) {
        storage.delete(name);
      } else if (after <= limit) {
        storage.write(name, out -> out.append(text));
      } else {
        refused++;
        assertThatThrownBy(() -> storage.write(name, out -> out.append(text)))
            .hasMessage("your limit of 1 MiB is reached");
      }
    }
    assertThat(refused).isPositive();
  }
}
