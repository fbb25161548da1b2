package cabinet.e2e.window;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.PluginJar;
import cabinet.e2e.Product;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(value = OS.LINUX, disabledReason = "needs an X server")
class WindowIT {
  private static final int TARGET = 0xFE01FD;

  /**
   * It lists its actions in its title, draws one square of a grid of targets, and leaks a thread.
   */
  private static final String PROBE =
      """
      package probe;
      import cabinet.api.*;
      import cabinet.api.scene.*;
      public class Probe implements Activity {
        public Info info() {
          return Info.titled("Probe")
              .control(Control.of("go", "Go", "g").once())
              .control(Control.of("step", "Step", "s").repeating())
              .control(Control.of("tab", "Tab", "tab"))
              .control(Control.of("lean", "Lean", "l").held())
              .control(Control.of("hit", "Hit").taking("CELL"));
        }
        public Session start(Context context) {
          Thread stray = new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(); });
          stray.setDaemon(false);
          stray.start();
          context.tickEvery(50);
          return new Session() {
            String seen = "Probe:";
            public void on(Action action) {
              seen += action.name().contains("lean") ? "" : " " + action;
            }
            public void report(Facts facts) { facts.put("seen", seen); }
            public void draw(Canvas canvas) {
              canvas.title(seen + (context.isHeld("lean") ? " leaning" : ""));
              canvas.stage(9, 7);
              canvas.add(Shape.rect(4, 3, 1, 1, Colour.rgb(0xFE01FD)));
              canvas.add(Target.grid(new Box(0, 0, 9, 7), 7, 9, "Square", "hit {}"));
            }
          };
        }
      }
      """;

  @TempDir static Path shared;
  private static Desk desk;

  @TempDir Path scratch;
  private Product product;

  @BeforeAll
  static void setUpDesk() throws IOException {
    desk = new Desk(shared);
    PluginJar.compile(
            "module probe { requires cabinet.api; provides cabinet.api.Activity with probe.Probe; }",
            PROBE)
        .writeTo(shared.resolve("probe.jar"));
  }

  @AfterAll
  static void clearDesk() throws InterruptedException {
    if (desk != null) {
      desk.stop();
    }
  }

  @BeforeEach
  void install() {
    product = new Product(scratch);
  }

  private ProcessBuilder probe() {
    return product.command("probe", "--plugins", shared.toString(), "--renderer=awt");
  }

  private String savedGame() {
    return product.run("run", "probe", "--plugins", shared.toString(), "--resume").out();
  }

  @Test
  void keysIgnoreCapsLockAndRepeatOnlyWhereTheyShouldAndASignalSavesThem() throws Exception {
    try (Sitting sitting = new Sitting(desk, probe())) {
      desk.xdotool("key g Tab Caps_Lock g Caps_Lock");
      sitting.awaitTitle("Probe: go tab go");

      desk.xdotool("keydown g sleep 1 keyup g key Tab");
      sitting.awaitTitle("Probe: go tab go go tab");

      desk.xdotool("keydown s");
      try {
        sitting.awaitTitle("with repeats", title -> title.contains("step step step"));
      } finally {
        desk.xdotool("keyup s");
      }

      sitting.terminate();
      assertThat(sitting.awaitExit()).isEqualTo(143);
      assertThat(sitting.output()).doesNotContain("Exception");
    }
    assertThat(savedGame()).contains("Probe: go tab go go tab step step step");
  }

  @Test
  void losingFocusPausesAndReleasesHeldKeysAndClosingSavesAndEndsEveryThread() throws Exception {
    try (Sitting sitting = new Sitting(desk, probe())) {
      desk.xdotool("keydown l");
      try {
        sitting.awaitTitle("Probe: leaning");
        sitting.awaitPatch(TARGET, patch -> !patch.isEmpty());
        sitting.loseFocus();
        sitting.awaitPatch(TARGET, Rectangle::isEmpty);
      } finally {
        desk.xdotool("keyup l");
      }
      sitting.regainFocus();
      desk.xdotool("key p g");
      sitting.awaitTitle("Probe: go");
      desk.xdotool("keydown l");
      try {
        sitting.awaitTitle("Probe: go leaning");
      } finally {
        desk.xdotool("keyup l");
      }

      sitting.pressCloseButton();
      assertThat(sitting.awaitExit()).isZero();
    }
    assertThat(savedGame()).contains("Probe: go");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "2"})
  void clicksLandWhereThingsAreDrawnAtAnyScaleAndSize(String scale) throws Exception {
    ProcessBuilder command = probe();
    command.environment().put("GDK_SCALE", scale);
    try (Sitting sitting = new Sitting(desk, command)) {
      int side = 60 * Integer.parseInt(scale);
      Rectangle large =
          sitting.awaitPatch(TARGET, patch -> patch.width == patch.height && patch.width > side);
      sitting.resize(4, 4);
      sitting.awaitPatch(TARGET, patch -> patch.width < 4);
      sitting.resize(534, 402);
      Rectangle square =
          sitting.awaitPatch(
              TARGET,
              patch ->
                  patch.width == patch.height && patch.width > 20 && patch.width < large.width);

      // At a scale of 2, AWT reports only every other pixel.
      int in = Integer.parseInt(scale);
      click(square.x + in, square.y + in);
      click(square.x + square.width - 1 - in, square.y + square.height - 1 - in);
      click(square.x - 1 - in, square.y - 1 - in);
      click(square.x + square.width + in, square.y + square.height + in);
      sitting.awaitTitle("Probe: hit 3,4 hit 3,4 hit 2,3 hit 4,5");
    }
  }

  @Test
  void f11TakesTheWholeScreenAndGivesItBack() throws Exception {
    try (Sitting sitting = new Sitting(desk, probe())) {
      Rectangle small = sitting.awaitPatch(TARGET, patch -> patch.width > 60);
      desk.xdotool("key F11");
      sitting.awaitPatch(TARGET, patch -> patch.height > Desk.HEIGHT / 10);
      desk.xdotool("key g F11");
      sitting.awaitPatch(TARGET, small::equals);
      sitting.awaitTitle("Probe: go");
    }
  }

  private static void click(int x, int y) throws Exception {
    desk.xdotool("mousemove " + x + " " + y + " click 1");
  }

  @Test
  void autoOpensAWindowWhereAPromptTakesTypingAndEditing() throws Exception {
    try (Sitting sitting = new Sitting(desk, product.command("cmyk", "--record", "typed.replay"))) {
      desk.xdotool("key 8 9 BackSpace 0 Return 0 0 Home 1 Return 5 9 Return 4 Return");
      sitting.awaitPatch(0x310064, patch -> patch.width > 100);
      desk.xdotool("key ctrl+c");
      assertThat(sitting.awaitExit()).isZero();
    }
    assertThat(product.run("run", "typed.replay").out())
        .containsIgnoringWhitespaces("[80,100,59,4]");
  }

  @Test
  void withNoFontsTheWindowOpens() throws Exception {
    ProcessBuilder command = product.command("cmyk", "--renderer=awt");
    Path fonts = Files.writeString(scratch.resolve("fonts.conf"), "<fontconfig></fontconfig>");
    command.environment().put("FONTCONFIG_FILE", fonts.toString());
    // Java remembers the fonts that it once found, under the user's home.
    command.environment().put("CABINET_JAVA_OPTS", "-Duser.home=.");
    try (Sitting sitting = new Sitting(desk, command)) {
      desk.xdotool("key 8 0 Return 1 0 0 Return 5 9 Return 4 Return");
      sitting.awaitPatch(0x310064, patch -> patch.width > 100);
      desk.xdotool("key ctrl+c");
      assertThat(sitting.awaitExit()).isZero();
      assertThat(sitting.output()).doesNotContain("Exception");
    }
  }

  @Test
  void withNoFontsAnotherScriptIsStillDrawn() throws IOException {
    Files.writeString(scratch.resolve("level.xsb"), "#####\n#@$.#\n#####\nTitle: Уровень é\n");
    ProcessBuilder command =
        product.command("run", "sokoban", "--levels=level.xsb", "--png", "level.png", "--debug");
    Path fonts = Files.writeString(scratch.resolve("fonts.conf"), "<fontconfig></fontconfig>");
    command.environment().put("FONTCONFIG_FILE", fonts.toString());
    command.environment().put("CABINET_JAVA_OPTS", "-Duser.home=.");
    Product.Result result = product.run(command, "");
    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.out()).contains("Уровень");
  }
}
