package cabinet.engine.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Control;
import cabinet.api.Dice;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.Outcome;
import cabinet.api.media.Sound;
import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Target;
import cabinet.engine.Notebook;
import cabinet.engine.run.Applied;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Request;
import cabinet.engine.run.Slide;
import cabinet.engine.run.Status;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WireTest {
  private static byte[] bytes(Scene scene, SceneWriter writer) {
    WireWriter out = new WireWriter();
    writer.scene(scene, out);
    writer.sent();
    return out.toBytes();
  }

  @Test
  void eachOfARowOfScenesArrivesEqual() throws IOException {
    Dice dice = new Dice(1);
    SceneWriter writer = new SceneWriter();
    SceneReader reader = new SceneReader();
    for (int i = 0; i < 500; i++) {
      Scene scene = SampleScenes.scene(dice);
      assertThat(reader.scene(new WireReader(bytes(scene, writer)))).isEqualTo(scene);
    }
  }

  @Test
  void everyDoubleArrivesExactlyAndRoundOnesAreShort() throws IOException {
    Dice dice = new Dice(3);
    List<Double> values =
        new ArrayList<>(List.of(-0.0, Double.NaN, 1e300, -1e10, Double.MIN_VALUE, 2147483.647));
    for (int i = 0; i < 2000; i++) {
      values.add((dice.nextInt(200_000) - 100_000) / (double) (1 + dice.nextInt(20)));
    }
    for (double value : values) {
      double read = new WireReader(new WireWriter().decimal(value).toBytes()).decimal();
      assertThat(Double.doubleToLongBits(read)).isEqualTo(Double.doubleToLongBits(value));
    }
    assertThat(new WireWriter().decimal(19).decimal(-0.92).decimal(0.1 + 0.2).size()).isEqualTo(7);
  }

  @Test
  void anEditToALargePictureCostsLittleMoreThanOneRow() {
    List<String> rows =
        new ArrayList<>(IntStream.range(1000, 1100).mapToObj(i -> ("" + i).repeat(250)).toList());
    SceneWriter writer = new SceneWriter();
    int size = 0;
    for (String first : List.of("a", "b")) {
      rows.set(0, first.repeat(1000));
      Canvas canvas = new Canvas();
      canvas.add(Bitmap.of(new Box(0, 0, 1, 1), rows, Map.of()));
      size = bytes(canvas.scene(), writer).length;
    }
    assertThat(size).isBetween(1000, 1300);
  }

  @Test
  void damagedBytesGiveASceneOrAnIoException() {
    Dice dice = new Dice(2);
    int refused = 0;
    for (int i = 0; i < 3000; i++) {
      byte[] bytes = bytes(SampleScenes.scene(dice), new SceneWriter());
      bytes[dice.nextInt(bytes.length)] = (byte) dice.nextInt(256);
      try {
        new SceneReader().scene(new WireReader(bytes));
      } catch (IOException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(1, 2999);
  }

  @Test
  void referencesCannotSwellASmallMessageIntoAHugeScene() {
    Sprite heavy = Sprite.of(1, 1, Collections.nCopies(2000, Shape.rect(0, 0, 1, 1, Colour.RED)));
    Canvas canvas = new Canvas();
    Collections.nCopies(1000, heavy.at(new Box(0, 0, 1, 1))).forEach(canvas::add);
    WireReader message = new WireReader(bytes(canvas.scene(), new SceneWriter()));
    assertThatThrownBy(() -> new SceneReader().scene(message)).hasMessageContaining("1.5 million");
  }

  @Test
  void anInfoArrivesWithEveryPart() throws IOException {
    Info info =
        new Notebook(false)
            .info()
            .summary("Notes")
            .version("2")
            .rulesVersion(3)
            .waitingForFirstMove()
            .stayingOpen()
            .editing()
            .option(Option.choice("rules", List.of("a", "b"), "Rules").positional())
            .option(
                Option.number("rows", 4, 1, 9, "Rows").defaultWhen("rules", "b", "7").cosmetic())
            .option(Option.flag("wrap", "Wrap").impliedBy("rows"))
            .option(Option.date("day", "Day"))
            .control(Control.of("type", "Type").typing("abc"))
            .option(Option.file("f", "File"))
            .option(Option.person("who", "Who"))
            .control(Control.of("aim", "Aim").followingPointer().when("rules", "b"))
            .control(Control.of("drop 1", "Drop", "space", "x").once())
            .option(Option.correction("fixed", "Fixed"))
            .help("Rules")
            .mode(Info.Mode.of("B", "Bee").with("rules", "b").help("More").lowest("time").daily())
            .highest("score")
            .lowest("moves");
    WireWriter out = new WireWriter();
    InfoCodec.write(info, out);
    assertThat(InfoCodec.read(new WireReader(out.toBytes())))
        .usingRecursiveComparison()
        .isEqualTo(info);
  }

  @Test
  void theSlidesOfARevealArriveWithTheirDisabledTargets() throws IOException {
    Canvas canvas = new Canvas();
    canvas.add(Target.of(new Box(0, 0, 1, 1), "Taken", "take").disabled());
    canvas.add(Sprite.block(Colour.RED).at(new Box(0, 0, 1, 1)));
    List<Slide> slides =
        List.of(
            new Slide(canvas.scene(), 700, Sound.COIN),
            new Slide(new Canvas().scene(), 1, Sound.WIN));
    Status over =
        new Status(
            0,
            Clock.NEVER,
            0,
            1,
            Outcome.DONE,
            List.of(),
            Set.of(Status.Flag.OVER),
            List.of(
                new Status.SeatStatus(true, List.of("up")),
                new Status.SeatStatus(false, List.of())));
    Applied applied =
        new Applied(
            over,
            0,
            0,
            null,
            List.of(),
            List.of(),
            List.of(),
            slides,
            null,
            List.of(canvas.scene(), canvas.scene()));
    SceneWriter writer = new SceneWriter();
    SceneReader reader = new SceneReader();
    Request.Apply request = new Request.Apply(1, List.of(), List.of(1, 2));
    // The second time, the last scene refers to a sprite of the first.
    for (int time = 0; time < 2; time++) {
      WireWriter out = new WireWriter();
      AnswerCodec.write(applied, writer, new CueWriter(), out);
      assertThat(AnswerCodec.read(request, reader, new CueReader(), new WireReader(out.toBytes())))
          .isEqualTo(applied);
    }
  }
}
