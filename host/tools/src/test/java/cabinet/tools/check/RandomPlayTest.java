package cabinet.tools.check;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Action;
import cabinet.api.Control;
import cabinet.api.Option;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Node;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Target;
import cabinet.api.seats.Seated;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.Playable;
import cabinet.system.os.TimeLimit;
import cabinet.system.worker.LocalWorker;
import cabinet.tools.check.Sample.Counter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RandomPlayTest {
  private static final Box HERE = new Box(1, 1, 2, 2);

  @TempDir Path folder;

  private List<GameTrace> traces = List.of();

  private static Playable supervised(Sample sample, long hangMillis) {
    return Playable.of(new LocalWorker(() -> sample, request -> TimeLimit.hangAfter(hangMillis)));
  }

  private List<Finding> play(Sample sample, long hangMillis, long steps) throws IOException {
    Inspector roomy = new Inspector((frame, cols, rows) -> frame.hints().toString());
    OwnCode code = Classes.of(RandomPlayTest.class);
    RandomPlay play =
        new RandomPlay(
            supervised(sample, hangMillis),
            new GameSetup(1, Map.of()),
            code,
            roomy,
            MemoryDisk.empty());
    traces = play.play(steps, Long.MAX_VALUE);
    return play.findings();
  }

  private List<Finding> play(Sample sample) throws IOException {
    return play(sample, 60_000, 600);
  }

  private Finding only(Rule rule, Sample sample) throws IOException {
    List<Finding> findings = play(sample);
    assertThat(findings).extracting(Finding::rule).containsExactly(rule);
    return findings.get(0);
  }

  private Optional<Finding> again(Sample sample) {
    Playable second = supervised(sample, 60_000);
    return traces.stream().flatMap(trace -> trace.compareWith(second).stream()).findFirst();
  }

  private static Sample drawing(BiConsumer<Counter, Canvas> draw) {
    return new Sample(
        () ->
            new Counter() {
              @Override
              public void draw(Canvas canvas) {
                draw.accept(this, canvas);
              }
            });
  }

  private static Sample acting(BiConsumer<Counter, Action> after) {
    return new Sample(
        () ->
            new Counter() {
              @Override
              public void on(Action action) {
                super.on(action);
                after.accept(this, action);
              }
            });
  }

  private static Sample showing(Node... nodes) {
    return drawing((counter, canvas) -> List.of(nodes).forEach(canvas::add));
  }

  private static void failIf(boolean fault) {
    if (fault) {
      throw new IllegalStateException("broken");
    }
  }

  @Test
  void aShapeThatStaysOffTheStageIsFound() throws IOException {
    Sample lowPaddle =
        drawing(
            (counter, canvas) -> {
              canvas.add(Shape.rect(HERE, Colour.RED));
              canvas.add(Shape.rect(counter.count, 300, 4, 1, Colour.RED));
            });
    Sample inPixels =
        drawing(
            (counter, canvas) ->
                canvas.add(Shape.oval(900 + counter.count, 600 + counter.count, 1, 1, Colour.RED)));

    assertThat(only(Rule.OFF_STAGE, lowPaddle).problem()).startsWith("the rect at 0, 300 lies");
    assertThat(only(Rule.OFF_STAGE, inPixels).problem()).startsWith("the oval at 900, 600 lies");
  }

  @Test
  void whatFliesOutOrScrollsInOrPeepsOverTheEdgeIsFine() throws IOException {
    Sample moving =
        drawing(
            (counter, canvas) -> {
              canvas.add(Shape.oval(counter.context.now() / 10.0, 1, 1, 1, Colour.RED));
              canvas.add(Shape.rect(9000 - counter.context.now() / 100.0, 1, 2, 2, Colour.RED));
              canvas.add(Shape.line(-0.1, 0, -0.1, 5, 1, Colour.RED));
              canvas.add(Shape.rect(0, 0, 0, 1, Colour.RED));
            });

    assertThat(play(moving)).isEmpty();
  }

  @Test
  void aControlThatHidesAKeyOfTheHostsIsFound() throws IOException {
    Sample sample =
        new Sample(Counter::new)
            .with(info -> info.control(Control.of("turn", "Turn", "r", "u", "h", "x")));

    // It is on the clock and has no hints, so U and H are free.
    assertThat(only(Rule.HOST_KEY, sample).problem()).contains("'turn'", "key r", "Restart");
  }

  @Test
  void aSoundActivityHasNoFindingsAndRepeats() throws IOException {
    Sample sound =
        acting((counter, action) -> counter.count += counter.context.random().nextInt(9));

    assertThat(play(sound)).isEmpty();
    assertThat(again(sound)).isEmpty();
  }

  @Test
  void aCrashIsShrunkToTheLinesThatMatter() throws IOException {
    Finding crash = only(Rule.CRASH, acting((counter, action) -> failIf(counter.count == -9)));

    assertThat(crash.where()).matches("RandomPlayTest.java:\\d+");
    assertThat(crash.problem()).isEqualTo("it crashed: IllegalStateException: broken");
    assertThat(crash.script()).hasSize(2).endsWith("repeat 9 down");
  }

  @Test
  void waitsAreJoinedAndCutToTheMillisecond() throws IOException {
    Sample late = drawing((counter, canvas) -> failIf(counter.context.now() >= 4321));

    assertThat(only(Rule.CRASH, late).script()).containsExactly("@seed 1", "wait 4321");
  }

  @Test
  void choicesAreVariedAndNamedInTheScript() throws IOException {
    Sample sample =
        drawing((counter, canvas) -> failIf(counter.context.flag("hard")))
            .with(info -> info.option(Option.flag("hard", "")));
    assertThat(play(sample, 60_000, 8000).get(0).script()).hasSize(2).endsWith("@option hard true");
  }

  @Test
  void aRefusalIsNoCrash() throws IOException {
    assertThat(play(acting((counter, action) -> counter.count += action.number()))).isEmpty();
  }

  @Test
  void aStepThatNeverEndsIsAHang() throws IOException {
    Semaphore never = new Semaphore(0);
    List<Finding> findings =
        play(acting((counter, action) -> never.acquireUninterruptibly()), 1000, 600);

    assertThat(findings).extracting(Finding::rule).containsExactly(Rule.HANG);
    assertThat(findings.get(0).where()).startsWith("RandomPlayTest.java:");
  }

  @Test
  void drawingMayChangeNeitherFactsNorThePicture() throws IOException {
    assertThat(only(Rule.DRAW, drawing((counter, canvas) -> counter.count++)).problem())
        .isEqualTo("drawing changes the fact count");
    AtomicInteger frames = new AtomicInteger();
    Sample animated = drawing((counter, canvas) -> canvas.figure("", frames.incrementAndGet()));
    assertThat(only(Rule.DRAW, animated).problem()).contains("two pictures");
  }

  @Test
  void aPositionThatIsNanIsFoundWithTheWayToIt() throws IOException {
    Sample sample =
        drawing(
            (counter, canvas) ->
                canvas.add(Shape.oval(Math.sqrt(2.0 - counter.count), 1, 1, 1, Colour.RED)));
    Finding nan = only(Rule.NAN, sample);

    assertThat(nan.problem()).contains("the oval at NaN, 1.0");
    assertThat(nan.script()).containsExactly("@seed 1", "repeat 3 up");
  }

  @Test
  void aGridFinerThanATerminalIsUnusable() throws IOException {
    Box stage = new Box(0, 0, 20, 15);

    assertThat(play(showing(Target.grid(stage, 15, 20, "Square", "hit {}")))).isEmpty();
    assertThat(only(Rule.ROOM, showing(Target.grid(stage, 40, 40, "Square", "hit {}"))).problem())
        .contains("'Square', 40 by 40");
  }

  @Test
  void aTargetUnderAnotherIsOutOfReach() throws IOException {
    Sample stacked = showing(Target.of(HERE, "Top", "hit 1"), Target.of(HERE, "Under", "hit 2"));

    assertThat(only(Rule.REACH, stacked).problem()).contains("'Under' sends 'hit 2'");
  }

  @ParameterizedTest
  @CsvSource({
    "enter space, false",
    "left tab, false",
    "f, false",
    "space, true",
    "left enter space f, true"
  })
  void anActivitysOwnKeysCanPutTargetsOutOfReach(String keys, boolean reachable)
      throws IOException {
    Sample sample =
        showing(Target.of(HERE, "Mole", "hit").orRightClick("hit hard"))
            .with(info -> info.control(Control.of("other", "Other", keys.split(" ", -1))));

    assertThat(play(sample))
        .extracting(Finding::rule)
        .isEqualTo(reachable ? List.of() : List.of(Rule.REACH));
  }

  @Test
  void thingsAreDroppedAndLettersTypedAsAPlayerWould() throws IOException {
    Set<String> seen = new HashSet<>();
    Sample sample =
        new Sample(
                () ->
                    new Counter() {
                      @Override
                      public void on(Action action) {
                        seen.add(action.toString());
                      }

                      @Override
                      public void draw(Canvas canvas) {
                        List<Shape> piece = List.of(Shape.oval(1, 0, 1, 1, Colour.RED));
                        Box row = new Box(0, 0, 2, 1);
                        canvas.addAll(piece);
                        canvas.add(Target.grid(row, 1, 2, "Piece", "hit {} {to}").carrying(piece));
                        canvas.add(Target.of(HERE, "Bin", "bin").destination());
                      }
                    })
            .with(info -> info.control(Control.of("type", "Letter").typing("qr")))
            .with(info -> info.control(Control.of("erase", "Erase", "backspace", "ctrl-z")));

    assertThat(play(sample)).isEmpty();
    assertThat(seen)
        .containsExactlyInAnyOrder("up", "down", "erase", "type q", "type r", "hit 0,1 bin");
  }

  @Test
  void aDestinationThatAnotherHidesFromTheKeysIsFound() throws IOException {
    Sample sample =
        new Sample(
            () ->
                new Counter() {
                  @Override
                  public void draw(Canvas canvas) {
                    canvas.add(Target.of(HERE.moved(4, 0), "Card", "hit {to}").carrying(List.of()));
                    canvas.add(Target.of(HERE, "Tray", "tray").destination());
                    canvas.add(Target.of(HERE.inset(0.5), "Slot", "slot").destination());
                  }
                });

    assertThat(only(Rule.REACH, sample).problem()).contains("destination 'Slot'");
  }

  @Test
  void whatIsOutOfACamerasViewIsNotOffTheStage() {
    Canvas canvas = new Canvas();
    canvas.camera(new Point(50, 50), new Box(0, 0, 100, 100));
    Stage stage = canvas.scene().stage().withNodes(List.of(Shape.rect(-9, 0, 1, 1, Colour.RED)));
    OffStage offStage = new OffStage();
    offStage.note(stage);

    assertThat(offStage.finding()).isEmpty();
  }

  @Test
  void aTargetsActionMustBeDeclared() throws IOException {
    assertThat(only(Rule.UNDECLARED, showing(Target.of(HERE, "Mole", "whack"))).problem())
        .contains("'whack'");
  }

  @Test
  void whatOneGameLeavesForTheNextShowsInTheSecondRun() throws IOException {
    AtomicInteger games = new AtomicInteger();
    Sample sample =
        new Sample(
            () -> {
              Counter counter = new Counter();
              counter.count = games.getAndIncrement();
              return counter;
            });
    assertThat(play(sample)).isEmpty();
    games.set(0);

    assertThat(again(sample).orElseThrow().problem()).endsWith("the fact count was 1, then 0");
  }

  @Test
  void soDoesAPictureThatNoFactTellsOf() throws IOException {
    play(showing(Shape.rect(HERE, Colour.RED)));

    assertThat(again(showing(Shape.rect(HERE.moved(1, 0), Colour.RED))).orElseThrow().problem())
        .endsWith("the picture is not the same");
  }

  @Test
  void whatAnActivityWritesNeverReachesTheDisk() throws IOException {
    Path file = folder.resolve("picture.txt");
    AtomicInteger readBack = new AtomicInteger();
    Sample saving =
        acting(
            (counter, action) -> {
              counter.context.write(Map.of(file.toString(), new byte[] {7}));
              readBack.set(counter.context.read(file.toString())[0]);
            });

    assertThat(play(saving)).isEmpty();
    assertThat(again(saving)).isEmpty();
    assertThat(readBack).hasValue(7);
    assertThat(file).doesNotExist();
  }

  /** A counter for two, whose seats are to be drawn and asked about. */
  private static class Pair extends Counter implements Seated {}

  @Test
  void seatsTakeTheirTurnsAndTheScriptNamesThem() throws IOException {
    Sample sample =
        new Sample(
            () ->
                new Pair() {
                  @Override
                  public boolean mayMove(int seat) {
                    return seat == 2;
                  }

                  @Override
                  public void on(Action action) {
                    failIf(action.seat() != 0 && action.is("up"));
                  }
                });
    assertThat(only(Rule.CRASH, sample).script()).containsExactly("@seed 1", ":seat 2 up");
  }

  @Test
  void anOnlookersPictureIsInspectedToo() throws IOException {
    Sample sample =
        new Sample(
            () ->
                new Pair() {
                  @Override
                  public void draw(Canvas canvas, int seat) {
                    canvas.add(Shape.oval(Math.sqrt(seat), 1, 1, 1, Colour.RED));
                  }
                });
    assertThat(only(Rule.NAN, sample).where()).isEqualTo("draw() for an onlooker");
  }

  @Test
  void aGameInWhichNobodyCanGoOnIsFound() throws IOException {
    Sample sample =
        new Sample(
            () ->
                new Pair() {
                  @Override
                  public void tick() {
                    context.tickEvery(0);
                  }

                  @Override
                  public boolean mayMove(int seat) {
                    return false;
                  }
                });
    assertThat(only(Rule.NO_TURN, sample).script()).containsExactly("@seed 1", "wait 100");
  }
}
