package cabinet.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.api.TextFiles;
import cabinet.api.render.Format;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Theme;
import cabinet.api.scene.Box;
import cabinet.api.scene.Scene;
import cabinet.console.ConsoleRenderer;
import cabinet.console.input.Decoder;
import cabinet.console.input.Listener;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.remote.ClientMessages;
import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Applied;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Memory;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.Options;
import cabinet.engine.run.Request;
import cabinet.engine.run.Step;
import cabinet.engine.run.Worker;
import cabinet.engine.script.Playback;
import cabinet.engine.script.Script;
import cabinet.engine.script.ScriptLine;
import cabinet.engine.script.ScriptReader;
import cabinet.engine.session.DirectWorker;
import cabinet.engine.text.Lines;
import cabinet.engine.wire.AnswerCodec;
import cabinet.engine.wire.CueReader;
import cabinet.engine.wire.CueWriter;
import cabinet.engine.wire.FailureCodec;
import cabinet.engine.wire.SceneReader;
import cabinet.engine.wire.SceneWriter;
import cabinet.engine.wire.WireReader;
import cabinet.engine.wire.WireWriter;
import cabinet.match.profile.Settings;
import cabinet.pixelart.PixelArt;
import cabinet.sokoban.Sokoban;
import cabinet.system.files.DiskStorage;
import cabinet.system.files.TempFolder;
import cabinet.testkit.Game;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
      "ff8800\n#00000080\n",
      "JASC-PAL\n0100\n2\n1 2 3\n4 5 6 0\n",
      ";paint.net\nFF102030 ; dark\n00ffffff\n") {
    @Override
    void read(byte[] input) {
      pixels("a".getBytes(UTF_8), input);
    }
  },
  SWATCHES {
    @Override
    List<byte[]> samples() {
      ByteBuffer ase =
          ByteBuffer.allocate(76).put("ASEF".getBytes(UTF_8)).putInt(1 << 16).putInt(2);
      for (String model : List.of("LAB ", "CMYK")) {
        ase.putShort((short) 1).putInt(26).putShort((short) 1).putShort((short) 0);
        ase.put(model.getBytes(UTF_8)).putFloat(0.5f).putFloat(0.25f).putFloat(1).putFloat(0);
        ase.putShort((short) 2);
      }
      return List.of(ase.array(), sheet(3));
    }

    @Override
    void read(byte[] input) {
      pixels("a".getBytes(UTF_8), input);
    }
  },
  SPRITES {
    @Override
    List<byte[]> samples() {
      return List.of(sheet(1), sheet(30), sheet(130));
    }

    @Override
    void read(byte[] input) {
      Game.of(new PixelArt()).option("name", "p.png").file("p.png", input).start().scene();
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
      Script script =
          Script.on(
              new Launch(DirectWorker.playable(new Sokoban()), Map.of(), 1)
                  .start(MemoryDisk.empty()),
              20);
      try (ScriptReader reader = ScriptReader.ofScript(lines(input))) {
        for (ScriptLine line = reader.next(); line != null; line = reader.next()) {
          if (line.times() < MOST_REPEATS) {
            script.line(line, reader);
          }
        }
      }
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
      try (Playback playback =
          new Playback(
              ScriptReader.ofRecording(lines(input)), DirectWorker.playable(new Sokoban()))) {
        for (ScriptLine line = playback.nextLine(); line != null; line = playback.nextLine()) {
          if (line.times() < MOST_REPEATS) {
            playback.queue(line);
          }
        }
        playback.verify();
      }
    }
  },
  CONFIG(
      "version = 1\ntheme: light\nrepeat.rate=9\nkeys.sokoban.up = i, k\noptions.sokoban.level=2\n") {
    @Override
    void read(byte[] input) throws IOException {
      try (TempFolder home = new TempFolder()) {
        Files.write(home.path().resolve("config.properties"), input);
        Settings settings =
            new Settings(new DiskStorage(home.path()), warning -> assertThat(warning).isNotBlank());
        Info info = new Sokoban().info();
        assertThat(settings.repeatDelay() * settings.repeatRate()).isPositive();
        assertThat(Theme.all()).contains(settings.theme());
        assertThat(info.controls()).hasSizeGreaterThanOrEqualTo(settings.keys(info).size());
        Options.resolve(info, settings.options(info));
      }
    }
  },
  /** A child's answer. The first byte says which request it is the answer to. */
  WIRE() {
    @Override
    List<byte[]> samples() {
      Worker worker = DirectWorker.playable(new Sokoban()).worker();
      List<byte[]> samples = new ArrayList<>();
      for (Request<?> request : REQUESTS) {
        WireWriter out = new WireWriter().number(samples.size());
        AnswerCodec.write(
            worker.call(request, MemoryDisk.empty()), new SceneWriter(), new CueWriter(), out);
        samples.add(out.toBytes());
      }
      WireWriter failure = new WireWriter().number(samples.size());
      FailureCodec.write(ActivityFailure.of(new IllegalStateException("a")), failure);
      samples.add(failure.toBytes());
      return samples;
    }

    @Override
    void read(byte[] input) {
      try {
        WireReader in = new WireReader(input);
        int kind = (int) in.number(0, REQUESTS.size());
        Object answer =
            kind == REQUESTS.size()
                ? FailureCodec.read(in)
                : AnswerCodec.read(REQUESTS.get(kind), new SceneReader(), new CueReader(), in);
        Scene scene =
            answer instanceof Applied applied && !applied.scenes().isEmpty()
                ? applied.scenes().get(0)
                : null;
        if (scene != null) {
          Frame frame = Frame.of("Any", scene).build();
          assertThat(new ConsoleRenderer().capture(frame, Format.TEXT, 80, 24)).isPresent();
        }
      } catch (IOException nonsense) {
        throw new BadInput(nonsense.getMessage());
      }
    }
  },
  /** What a browser sends to the server. */
  BROWSER() {
    @Override
    List<byte[]> samples() {
      return Stream.<Input>of(
              new Input.KeyDown("shift-left", "é", true),
              new Input.KeyUp("a"),
              new Input.Paste("two\nlines"),
              new Input.Columns(3),
              new Input.Pointer(Input.Gesture.DRAG, new Box(1, 2.5, 1 / 3.0, 1), "row 1"))
          .map(ClientMessages::input)
          .toList();
    }

    @Override
    void read(byte[] input) {
      try {
        ClientMessages.Message message = ClientMessages.read(input);
        byte[] again =
            message.input() == null
                ? ClientMessages.touch()
                : ClientMessages.input(message.input());
        assertThat(ClientMessages.read(again)).isEqualTo(message);
      } catch (IOException nonsense) {
        throw new BadInput(nonsense.getMessage());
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
              },
              /* windowsConsole= */ input.length % 2 == 0);
      for (byte next : input) {
        decoder.accept(next & 0xFF);
      }
      decoder.timeOut();
    }
  };

  /** Longer repeats are left out: they are allowed, and would only use up the fuzzer's time. */
  private static final int MOST_REPEATS = 100;

  private static final List<Request<?>> REQUESTS =
      List.of(
          new Request.Describe(),
          new Request.Start(1, Options.resolve(new Sokoban().info(), Map.of()), 1, Memory.EMPTY),
          new Request.Apply(1, List.of(Step.action(ActionOrigin.PERSON, "right")), List.of(0)),
          new Request.Report(1, "a"),
          new Request.Think(1, 1000, true));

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
    } catch (BadInput | ExpectationFailed e) {
      assertThat(e.getMessage()).isNotBlank();
      return false;
    }
  }

  /** Returns a PNG of eight squares in a row, each of so many pixels. */
  private static byte[] sheet(int size) {
    return Game.of(new PixelArt())
        .option("size", size)
        .option("x", 0)
        .option("y", 0)
        .start()
        .act("colour a red", "colour b tan", "new 1,8 a", "paint 0,2 b", "export p.png")
        .file("p.png");
  }

  private static void pixels(byte[] pattern, byte[] palette) {
    Game.of(new PixelArt())
        .option("name", "p")
        .file("p.txt", pattern)
        .file("p_palette.txt", palette)
        .start()
        .scene();
  }

  private static Lines lines(byte[] input) {
    return new Lines("input", new ByteArrayInputStream(input));
  }
}
