package cabinet.engine.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Control;
import cabinet.api.Dice;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.Outcome;
import cabinet.api.media.Image;
import cabinet.api.media.Sound;
import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Node;
import cabinet.api.scene.Point;
import cabinet.api.scene.Scene;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Target;
import cabinet.api.scene.Text;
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
  private static final List<Colour> COLOURS =
      List.of(
          Colour.BROWN,
          Colour.BACKGROUND.lighter(0.3),
          Colour.rgb(0x12ABEF).darker(0.1).alpha(0.5));

  /** Returns a scene that uses every kind of node and card, with parts that vary by chance. */
  private static Scene scene(Dice dice) {
    Box box = new Box(dice.nextDouble(), -2, dice.nextInt(9), dice.nextBoolean() ? 1 : Double.NaN);
    Colour colour = dice.pick(COLOURS);
    Sprite sprite =
        Sprite.of(Shape.star(new Box(0, 0, 1, 1), colour), Shape.line(0, 0, 1, 0.3, 0.1, colour))
            .or(Glyphs.of(colour, "漢", "é").plain("a", "b").on(Colour.RED).repeated())
            .turned(dice.nextInt(4));
    Sprite image =
        Sprite.of(Image.of(2, 1, new int[] {0x80FF0000, dice.nextInt(2)}))
            .rotated(dice.nextInt(2) * 30)
            .or(Glyphs.of(colour, "@"));
    List<Node> nodes =
        List.of(
            Shape.rect(box, colour).rounded(0.2).fadingTo(Colour.RED),
            Shape.oval(box, colour).outline(0.1),
            sprite.at(box).named("one", 30),
            Sprite.block(colour).at(box),
            sprite.at(box),
            Text.of("\uD800 x", box, colour).aligned(Text.Align.RIGHT).bold(),
            Bitmap.of(box, List.of("ab", dice.pick(List.of("ab", "bb"))), Map.of('a', colour)),
            Target.grid(box, 2, 3, "Grid", "go {}").draggable().orRightClick("flag"),
            image.at(box),
            image.flipped().at(box),
            Target.of(box, "Card", "move {to}").carrying(List.of(image.at(box), sprite.at(box))),
            Target.of(box, "Pile", "pile").destination(),
            Target.slider(box, 4, 9, "Slider", "set {}"));
    Canvas canvas = new Canvas();
    canvas.stage(7, 2.5);
    dice.<Runnable>pick(
            List.of(
                () -> {},
                () -> canvas.follow(new Point(1, 2)),
                () -> canvas.camera(new Point(3.3, 1), new Box(-1, -1, 30, 30)),
                canvas::fillWindow,
                canvas::keepWhole,
                () -> canvas.pixelsPerUnit(12.5),
                canvas::allowZoom))
        .run();
    dice.shuffled(nodes).subList(0, dice.nextInt(nodes.size() + 1)).forEach(canvas::add);
    canvas.figure("Score", 4, colour);
    canvas.meter("Time", 0.25, "4 s", colour);
    canvas.preview("Next", Stage.of(2, 2, nodes.subList(2, 4)));
    canvas.buttons(
        "Tools",
        List.of(
            Button.of("A", "a").selected(true).icon(sprite), Button.of("B", "b").swatch(colour)));
    canvas.note("Note", "Some\twords", colour);
    dice.<Runnable>pick(
            List.of(
                () -> canvas.prompt("?"),
                () -> canvas.prompt("?", "cancel"),
                () -> canvas.secretPrompt("!"),
                () -> canvas.banner("Won", "Well", colour)))
        .run();
    canvas.title("Title");
    canvas.status("Status");
    canvas.describe("A line");
    return canvas.scene();
  }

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
      Scene scene = scene(dice);
      assertThat(reader.scene(new WireReader(bytes(scene, writer)))).isEqualTo(scene);
    }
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
      byte[] bytes = bytes(scene(dice), new SceneWriter());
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
