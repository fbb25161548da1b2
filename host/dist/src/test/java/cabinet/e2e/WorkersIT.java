package cabinet.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.api.Option;
import cabinet.api.scene.Target;
import cabinet.api.seats.Seated;
import cabinet.engine.input.Spot;
import cabinet.engine.input.Targets;
import cabinet.engine.run.Launch;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Run;
import cabinet.engine.script.Script;
import cabinet.engine.script.ScriptLine;
import cabinet.system.child.ChildJvm;
import cabinet.system.plugins.ActivityEntry;
import cabinet.system.plugins.Catalogue;
import cabinet.system.worker.ActivityPath;
import cabinet.system.worker.ChildWorker;
import cabinet.system.worker.Limits;
import cabinet.system.worker.LocalWorker;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The two workers, on every bundled activity's real jar. */
class WorkersIT {
  @TempDir static Path cache;

  static List<String> ids() {
    return catalogue().activities().stream().map(ActivityEntry::id).toList();
  }

  private static Catalogue catalogue() {
    return Catalogue.ofOwn(Product.folder().resolve("plugins"), cache);
  }

  @ParameterizedTest
  @MethodSource("ids")
  void bothGiveTheSameFactsAndScenesInRandomPlay(String id) {
    ActivityEntry entry = catalogue().activity(id, id);
    ChildJvm jvm = new ChildJvm(List.of("-XX:TieredStopAtLevel=1"), cache, null);
    try (ChildWorker worker =
        new ChildWorker(
            new ActivityPath(entry.file(), id),
            jvm,
            Limits.USUAL,
            OutputStream.nullOutputStream())) {
      Playable here = Playable.of(new LocalWorker(entry, Limits.USUAL));
      Playable there = Playable.of(worker);
      assertThat(there.description()).usingRecursiveComparison().isEqualTo(here.description());
      assertThat(there.levels(Map.of(), MemoryDisk.empty()))
          .isEqualTo(here.levels(Map.of(), MemoryDisk.empty()));
      long steps = 0;
      for (int seed = 0; seed < 4; seed++) {
        steps += compare(here, there, seed);
      }
      assertThat(steps).as("steps that took effect").isGreaterThan(20);
    }
  }

  private static long compare(Playable here, Playable there, int seed) {
    Dice dice = new Dice(seed);
    Map<String, String> options = new HashMap<>();
    for (Option option : here.info().options()) {
      if (option.type() == Option.Type.CHOICE && !option.name().equals("generate")) {
        options.put(
            option.name(), option.choices().get(seed % Math.min(2, option.choices().size())));
      }
    }
    try (Run local = new Launch(here, options, seed).start(MemoryDisk.empty());
        Run child = new Launch(there, options, seed).start(MemoryDisk.empty())) {
      Script localScript = Script.on(local, 1000);
      Script childScript = Script.on(child, 1000);
      List<Integer> seats =
          local.status().seatCount() > 1 ? List.of(2, Seated.ONLOOKER, 1) : List.of();
      child.goLive(seats);
      for (int i = 0; i < 60; i++) {
        String line = dice.pick(linesFor(local, dice));
        if (!seats.isEmpty()) {
          line = ScriptLine.parse(0, line).orAt(dice.nextInt(3)).toString();
        }
        assertThat(outcomeOf(childScript, line)).isEqualTo(outcomeOf(localScript, line));
        assertThat(child.view()).as("seed %d, after %s", seed, line).isEqualTo(local.view());
        for (int seat : seats) {
          assertThat(child.view(seat)).isEqualTo(local.view(seat));
        }
        assertThat(child.facts().values()).isEqualTo(local.facts().values());
        assertThat(child.news().takeEffects(child.scene()))
            .isEqualTo(local.news().takeEffects(local.scene()));
      }
      return local.launch().journal().size();
    }
  }

  private static List<String> linesFor(Run run, Dice dice) {
    List<String> lines =
        new ArrayList<>(
            List.of("undo", "redo", "wait " + dice.nextInt(600), "enter 7", "save a", "enter a"));
    run.launch().controls().forEach(control -> lines.add(control.action()));
    for (Target target : new Targets(run.scene()).onStage()) {
      lines.add(
          new Spot(target, dice.nextInt(target.rows()), dice.nextInt(target.cols())).action());
    }
    return lines;
  }

  private static String outcomeOf(Script script, String line) {
    try {
      script.line(line);
      return "taken";
    } catch (BadInput e) {
      return "refused: " + e.getMessage();
    }
  }
}
