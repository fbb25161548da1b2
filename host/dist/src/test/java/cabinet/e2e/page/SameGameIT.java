package cabinet.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.e2e.Product;
import cabinet.engine.facts.Json;
import cabinet.engine.facts.JsonReader;
import cabinet.engine.run.Adviser;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.Options;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Run;
import cabinet.engine.script.Recorder;
import cabinet.engine.script.Script;
import cabinet.engine.script.ScriptReader;
import cabinet.engine.session.DirectWorker;
import cabinet.engine.text.Lines;
import cabinet.system.os.SystemClock;
import cabinet.system.plugins.Catalogue;
import cabinet.system.source.Sources;
import cabinet.tools.check.Monkey;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The bundled activities and the examples have the same facts in a page as on the JVM. */
@Tag("browser")
class SameGameIT {
  private static final int SEEDS = 3;
  private static final int STEPS = 150;

  @TempDir Path scratch;

  @Test
  void randomPlayOfEachBundledActivityGivesTheFactsOfTheJvm() throws IOException {
    try (Browser browser = new Browser()) {
      browser.open(Pages.bundled());
      for (String id : Pages.BUNDLED) {
        playAtRandom(bundled(id), browser);
      }
      assertThat(browser.errors()).isEmpty();
      assertThat(browser.requests()).isEmpty();
    }
    assertThat(Files.size(Pages.bundled())).isLessThan(2_000_000);
  }

  @Test
  void randomPlayOfEachExampleGivesTheFactsOfTheJvm() throws IOException {
    assertThat(Pages.exampleSources()).hasSizeGreaterThanOrEqualTo(9);
    try (Browser browser = new Browser()) {
      browser.open(Pages.examples());
      for (Path source : Pages.exampleSources()) {
        playAtRandom(new Sources(source).compile().activity(), browser);
      }
      assertThat(browser.errors()).isEmpty();
    }
  }

  /** The page replays a recording, whose checkpoints cover the facts along the way. */
  private static void playAtRandom(Activity activity, Browser browser) throws IOException {
    Playable playable = DirectWorker.playable(activity);
    Map<String, String> options = Options.withPerson(playable.info(), Map.of(), "Sample");
    options = Options.withToday(playable.info(), options, new SystemClock());
    for (int seed = 1; seed <= SEEDS; seed++) {
      Run run = new Launch(playable, options, seed).start(MemoryDisk.empty());
      run.keepCheckpoints();
      Script script = Script.on(run, Adviser.USUAL_MILLIS);
      Monkey monkey = new Monkey(new Dice(seed));
      for (int step = 0; step < STEPS; step++) {
        try {
          boolean bySeat = seed == SEEDS && run.status().seatCount() > 1;
          script.line(bySeat ? monkey.nextBySeat(run) : monkey.next(run, run.scene()));
        } catch (BadInput refused) {
          // A refused action leaves no trace, and play goes on.
        }
      }
      assertReplays(run, browser, playable.id() + " with seed " + seed);
    }
  }

  private static void assertReplays(Run run, Browser browser, String name) throws IOException {
    StringBuilder recording = new StringBuilder();
    Recorder.write(run, recording);
    String found = browser.run(run.launch().info().id(), recording.toString());
    assertThat(found).as(name).startsWith("{");
    assertThat(withoutMessage(found))
        .as(name)
        .isEqualTo(withoutMessage(Json.write(run.facts().values())));
  }

  /** A line that was refused or ignored clears the message, and is not in the recording. */
  private static Map<?, ?> withoutMessage(String json) {
    Map<?, ?> facts = new HashMap<>((Map<?, ?>) JsonReader.read(json));
    facts.remove("message");
    return facts;
  }

  /** Among these are PNG files, palettes, and levels in XML and in Latin-1. */
  @Test
  void theRecordingsOfReleaseOneReplay() throws IOException {
    Path folder =
        Product.checkout().resolve("host/dist/src/test/resources/frozen/1/games/recordings");
    try (Browser browser = new Browser();
        Stream<Path> files = Files.list(folder)) {
      browser.open(Pages.bundled());
      List<Path> recordings = files.filter(file -> file.toString().endsWith(".replay")).toList();
      assertThat(recordings).hasSizeGreaterThan(30);
      for (Path file : recordings) {
        String text = Files.readString(file);
        String id = ScriptReader.headerOf(Lines.of("it", text)).activity();
        assertThat(browser.run(id, text)).as("%s", file).startsWith("{\"activity\":\"" + id);
      }
    }
  }

  /** The page has its own PNG decoder, XML reader and compressor, and a checksum covers each. */
  @Test
  void filesAreReadAndWrittenAsOnTheJvm() throws IOException {
    List<Path> files = new ArrayList<>();
    for (int type = BufferedImage.TYPE_INT_RGB; type <= BufferedImage.TYPE_BYTE_INDEXED; type++) {
      files.add(picture(type));
    }
    String corpus = System.getenv("CABINET_CORPUS");
    if (corpus != null) {
      try (Stream<Path> all = Files.walk(Path.of(corpus))) {
        all.filter(file -> file.toString().matches(".*\\.(png|slc)")).sorted().forEach(files::add);
      }
    }
    Playable editor = DirectWorker.playable(bundled("pixel-art"));
    Playable sokoban = DirectWorker.playable(bundled("sokoban"));
    int opened = 0;
    try (Browser browser = new Browser()) {
      browser.open(Pages.bundled());
      for (Path file : files) {
        boolean isPicture = file.toString().endsWith(".png");
        Playable playable = isPicture ? editor : sokoban;
        String name = isPicture ? "in.png" : "in.slc";
        String option = isPicture ? "name" : "levels";
        Run run;
        try {
          Disk disk = new MemoryDisk(Map.of(name, Files.readAllBytes(file)), null);
          run = new Launch(playable, Map.of(option, name), 1).start(disk);
        } catch (BadInput refused) {
          continue; // There is no recording of a file that does not open.
        }
        Script.on(run, Adviser.USUAL_MILLIS).line(isPicture ? "sprite out.png" : "left");
        assertReplays(run, browser, file.toString());
        opened++;
      }
    }
    assertThat(opened).isGreaterThanOrEqualTo(BufferedImage.TYPE_BYTE_INDEXED);
  }

  /** Writes a picture of a few colours in one of ImageIO's types. Every other one is interlaced. */
  private Path picture(int type) throws IOException {
    BufferedImage image = new BufferedImage(13, 11, type);
    Dice dice = new Dice(type);
    for (int i = 0; i < 13 * 11; i++) {
      image.setRGB(i % 13, i / 13, dice.pick(List.of(0, 0xFFFFFFFF, 0xFFC04020, 0x9020A0F0)));
    }
    Path file = scratch.resolve(type + ".png");
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    ImageWriteParam settings = writer.getDefaultWriteParam();
    settings.setProgressiveMode(type % 2);
    try (var out = ImageIO.createImageOutputStream(file.toFile())) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(image, null, null), settings);
    }
    return file;
  }

  private Activity bundled(String id) {
    Path jar = Product.folder().resolve("plugins/cabinet-" + id + ".jar");
    return Catalogue.of(jar, scratch).activity(id, id).load();
  }

  @Test
  void scriptsGiveWhatRunPrints() {
    Map<String, String> scripts =
        Map.of(
            "tetris", "@seed 5\n@option rules modern\n:key left\nwait 2500\n:key space\n",
            "sokoban", "@seed 1\nauto\n",
            "dots-and-boxes", "@seed 2\nhint\nhint\n");
    try (Browser browser = new Browser()) {
      browser.open(Pages.bundled());
      scripts.forEach(
          (id, script) ->
              assertThat(JsonReader.read(browser.run(id, script)))
                  .isEqualTo(
                      JsonReader.read(new Product(scratch).run(List.of("run", id), script).out())));
      assertThat(browser.run("tetris", "\nfly\n")).startsWith("script, line 2: ");
      assertThat(browser.run("chess", ""))
          .startsWith("unknown activity 'chess'. This page has cmyk");
    }
  }
}
