package cabinet.system.files;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.api.render.Theme;
import cabinet.match.profile.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
  @TempDir Path home;
  private final List<String> warnings = new ArrayList<>();

  @Test
  void aWrongLineIsNamedAndSkipped() throws IOException {
    Settings settings =
        read("theme: Light\r\nthme=dark\r\nrepeat.rate = fast\r\noptions.tally.size = 99\r\n");
    assertThat(settings.theme()).isSameAs(Theme.LIGHT);
    assertThat(settings.repeatRate()).isEqualTo(33);
    assertThat(settings.options(new Tally().info())).isEmpty();
    assertThat(warnings).hasSize(3);
    assertThat(warnings.get(0)).contains("line 2", "Did you mean 'theme'?");
    assertThat(warnings.get(2)).contains("line 4", "1 to 9");
  }

  @Test
  void theKeysThatAlwaysPauseAndQuitCannotBeTaken() throws IOException {
    assertThat(read("keys.tally.add = x Esc").keys(new Tally().info())).isEmpty();
    assertThat(warnings).singleElement().asString().contains("line 1", "Esc and Ctrl-C");
  }

  @Test
  void keysMayBePartedByCommasOrSpaces() throws IOException {
    assertThat(read("keys.tally.add = J, Enter x ,").keys(new Tally().info()))
        .isEqualTo(Map.of("add", List.of("j", "enter", "x", ",")));
  }

  @Test
  void aChangeKeepsEveryOtherLineEvenOneWrittenMeanwhile() throws IOException {
    Settings settings = read("# mine\ntheme = light\nnonsense\n");
    new Settings(new DiskStorage(home), warnings::add).set("renderer", "console");
    settings.set("theme", "contrast");
    assertThat(file())
        .hasContent("version = 1\n# mine\ntheme = contrast\nnonsense\nrenderer = console\n");
  }

  @Test
  void aNewerFileIsNeitherUsedNorChanged() throws IOException {
    Settings settings = read("version = 2\ntheme = light\n");
    assertThat(settings.theme()).isSameAs(Theme.DARK);
    settings.set("theme", "contrast");
    assertThat(file()).hasContent("version = 2\ntheme = light\n");
    assertThat(warnings).singleElement().asString().contains("newer");
  }

  @Test
  void scrambledFilesGiveSettingsThatCanBeUsed() throws IOException {
    List<String> pieces =
        List.of(
            "theme", "repeat.rate", "version", "keys.tally.add", "=", ":", " ", "\n", "1", "\0");
    Dice dice = new Dice(4);
    for (int i = 0; i < 300; i++) {
      Settings settings =
          read(Stream.generate(() -> dice.pick(pieces)).limit(12).collect(Collectors.joining()));
      assertThat(settings.repeatRate()).isBetween(1, 1000);
      assertThat(Theme.all()).contains(settings.theme());
      assertThat(settings.keys(new Tally().info()).keySet()).isSubsetOf("add");
    }
  }

  @Test
  void aMistypedActivityIsNamedUnlessItHasBeenPlayed() throws IOException {
    read("options.taly.size = 4\nkeys.mine.up = w\nkeys.tally.add = x\nkeys.tally = y\n");
    Files.createDirectories(home.resolve("saves/mine"));
    Tally.profile(home, warnings).checkSettings(List.of("tally"));
    assertThat(warnings).hasSize(2);
    assertThat(warnings.get(0)).contains("line 1", "'taly'", "Did you mean 'tally'?");
    assertThat(warnings.get(1)).contains("line 4", "keys.ID.ACTION");
  }

  private Path file() {
    return home.resolve("config.properties");
  }

  private Settings read(String text) throws IOException {
    Files.writeString(file(), text);
    return new Settings(new DiskStorage(home), warnings::add);
  }
}
