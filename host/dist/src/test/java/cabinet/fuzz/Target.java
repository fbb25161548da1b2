package cabinet.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.api.TextFiles;
import cabinet.api.render.Input;
import cabinet.api.render.Theme;
import cabinet.console.input.Decoder;
import cabinet.console.input.Listener;
import cabinet.engine.facts.Unmet;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.LoggedDisk;
import cabinet.engine.run.Options;
import cabinet.engine.script.Playback;
import cabinet.engine.script.Script;
import cabinet.engine.script.SetUp;
import cabinet.host.storage.Lines;
import cabinet.host.storage.Settings;
import cabinet.pixelart.PixelArt;
import cabinet.sokoban.Sokoban;
import cabinet.testkit.Game;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A reader with samples of what it reads. Its only outcomes are a result or a clear message. */
enum Target {
  LEVELS(
      "; 1\n#####\n#@$.#\n#####\nTitle: One\n\nComment:\nx\nComment-End:\n'Two'\n5#|#p$.#|2(2#)#\n",
      "<?xml version='1.0'?><!DOCTYPE a SYSTEM 'a.dtd'><a><Level Id='x'><L>#####</L><L>#@$.#</L>"
          + "<L>#####</L></Level></a>") {
    @Override
    void read(byte[] input) {
      Game.of(new Sokoban()).option("levels", "f").file("f", input).start().scene();
    }
  },
  LURD("rR2(lu 3d)L", "12r(ud)") {
    @Override
    void read(byte[] input) {
      Game.of(new Sokoban())
          .option("levels", "f")
          .file("f", "######\n#@ $ #\n#   .#\n######")
          .start()
          .act("moves " + TextFiles.decode(input));
    }
  },
  PALETTES(
      "a:light blue\n# : #f80\n::none\n",
      "GIMP Palette\nName: x\nColumns: 2\n# c\n1 2 3 Dark\n255 0 0\n",
      "ff8800\n#00000080\n") {
    @Override
    void read(byte[] input) {
      pixels("a".getBytes(UTF_8), input);
    }
  },
  PATTERNS("\nabba\n a\n\nbb  \r\n") {
    @Override
    void read(byte[] input) {
      pixels(input, "a:red\nb:none".getBytes(UTF_8));
    }
  },
  SCRIPTS(
      "# c\n@seed 3\n@option a \"b\"\nright\nrepeat 2 undo\nwait 15\nwalk 1,1\nexpect outcome \"playing\"\n",
      "expect moves 0 within 1\nexpect moves < 2\n",
      "expect levels {\"a\":[1e2,null]}\n") {
    @Override
    void read(byte[] input) {
      Script script = Script.on(new Launch(new Sokoban(), Map.of(), 1).start(NO_FILES), 20);
      SetUp setUp = new SetUp();
      eachLine(
          input,
          line -> {
            if (SetUp.covers(line)) {
              setUp.line(line);
            } else {
              script.line(line);
            }
          });
    }
  },
  RECORDINGS(
      """
      @cabinet-recording 1
      @activity sokoban
      @rules 1
      @seed 1
      @option levels f
      @file {"name":"f","text":"#####\\n#@$.#\\n#####"}
      @file {"name":"g","base64":"AAEC"}
      repeat 2 left
      ?right
      undo

      """) {
    @Override
    void read(byte[] input) {
      Playback playback = new Playback(id -> new Sokoban());
      eachLine(input, playback::line);
      playback.finish();
    }
  },
  CONFIG(
      "version = 1\ntheme: light\nrepeat.rate=9\nkeys.sokoban.up = i, k\noptions.sokoban.level=2\n") {
    @Override
    void read(byte[] input) throws IOException {
      Path file = Files.write(Files.createTempFile("cabinet", ".properties"), input);
      try {
        Settings settings = new Settings(file, warning -> assertThat(warning).isNotBlank());
        Info info = new Sokoban().info();
        assertThat(settings.repeatDelay() * settings.repeatRate()).isPositive();
        assertThat(Theme.all()).contains(settings.theme());
        assertThat(info.controls()).hasSizeGreaterThanOrEqualTo(settings.keys(info).size());
        Options.resolve(info, settings.options(info));
      } finally {
        Files.delete(file);
      }
    }
  },
  TERMINAL(
      "é\033[A\033OB\033[<0;300;9M\033[200~q\033[201~\033[97;1:3u\033]11;x\007\033[M !!\033[O") {
    @Override
    void read(byte[] input) {
      Decoder decoder =
          new Decoder(
              new Listener() {
                @Override
                public void input(Input event) {
                  if (event instanceof Input.KeyDown key) {
                    assertThat(key.key()).isNotEmpty();
                  }
                }

                @Override
                public void mouse(Input.Gesture gesture, int col, int row) {
                  assertThat(gesture).isNotNull();
                }
              });
      for (byte next : input) {
        decoder.accept(next & 0xFF);
      }
      decoder.timeOut();
    }
  };

  private static final Disk NO_FILES = new LoggedDisk(List.of());

  private final String samples;

  Target(String... samples) {
    this.samples = String.join("\f", samples);
  }

  abstract void read(byte[] input) throws IOException;

  List<byte[]> samples() {
    return Stream.of(samples.split("\f", -1)).map(sample -> sample.getBytes(UTF_8)).toList();
  }

  /** Returns whether the input was accepted. Anything but a clear refusal is thrown. */
  boolean accepts(byte[] input) throws IOException {
    try {
      read(input);
      return true;
    } catch (BadInput | Unmet e) {
      assertThat(e.getMessage()).isNotBlank();
      return false;
    }
  }

  private static void pixels(byte[] pattern, byte[] palette) {
    Game.of(new PixelArt())
        .option("name", "p")
        .file("p.txt", pattern)
        .file("p_palette.txt", palette)
        .start()
        .scene();
  }

  /** Long repeats are left out: they are allowed, and would only use up the fuzzer's time. */
  private static void eachLine(byte[] input, Consumer<String> reader) {
    try (Lines lines = new Lines("input", new ByteArrayInputStream(input))) {
      for (String line; (line = lines.next()) != null; ) {
        if (Script.Repeat.of(line).times() < 100) {
          reader.accept(line);
        }
      }
    }
  }
}
