package cabinet.tools.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.BadInput;
import cabinet.api.render.Format;
import cabinet.api.render.Frame;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Memory;
import cabinet.engine.run.Options;
import cabinet.engine.run.Playable;
import cabinet.engine.script.ScriptLine;
import cabinet.engine.text.PlainText;
import cabinet.match.profile.UserFiles;
import cabinet.system.child.ChildJvm;
import cabinet.system.files.SafeFiles;
import cabinet.system.os.Failure;
import cabinet.system.plugins.Renderers;
import cabinet.system.worker.ActivityPath;
import cabinet.tools.check.Check;
import cabinet.tools.check.Finding;
import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Runs the scripts of a suite, one at a time on any one program. */
final class ScriptMarker {
  private static final int SCREEN_COLUMNS = 80;
  private static final int SCREEN_ROWS = 24;

  /** The same as {@code cabinet check} makes, so that a student can see the same findings. */
  private static final Check.Effort CHECK_EFFORT = new Check.Effort(3000, 5000, 5000);

  private final Marker.Conditions conditions;
  private final ChildJvm jvm;
  private final Renderers renderers;
  private final TeachersFiles files;

  /**
   * The model's play at each {@code :compare}. Lines of two scripts can be equal, yet not the same.
   */
  private final IdentityHashMap<ScriptLine, ModelPlay> modelPlays = new IdentityHashMap<>();

  ScriptMarker(
      Marker.Conditions conditions, ChildJvm jvm, Renderers renderers, TeachersFiles files) {
    this.conditions = conditions;
    this.jvm = jvm;
    this.renderers = renderers;
    this.files = files;
  }

  /**
   * Runs a script. The first program to reach a {@code :compare} must be the model, and must be run
   * before any other is: what it does there is kept for the rest.
   *
   * @throws BadInput if the activity does not take the options on the command line
   */
  TestResult mark(TestScript script, Program program, ActivityPath code) {
    if (!script.flaw().isEmpty()) {
      return TestResult.failed(script.test(), script.flaw());
    }
    long began = System.nanoTime();
    Verdict verdict = play(script, program, code);
    Frame frame = verdict.frame();
    return new TestResult(
        script.test(),
        verdict.failure(),
        verdict.moves(),
        verdict.passed() || frame == null ? "" : screen(frame).stripTrailing(),
        frame,
        verdict.printed(),
        (System.nanoTime() - began) / 1_000_000);
  }

  private Verdict play(TestScript script, Program program, ActivityPath code) {
    String place = script.test().id() + ", at its start";
    Playable activity;
    try {
      activity = program.load();
    } catch (BadInput | ActivityFailure e) {
      return new Verdict(Game.explain(place, e), List.of(), null, program.unload());
    }
    Map<String, String> options = new LinkedHashMap<>(script.header().options());
    options.putAll(conditions.options().apply(activity.info()));
    long seed = conditions.seed().orElse(script.header().seed().orElse(1));
    UserFiles disk = files.forScript(script, activity, options);
    Map<String, String> named = Options.withPerson(activity.info(), options, conditions.person());
    Memory memory = script.header().memory();
    Game game =
        new Game(
            program, loaded -> new Launch(loaded, named, seed, memory), disk, conditions.millis());
    try {
      game.start(List.of());
      for (ScriptLine line : script.lines()) {
        place = script.place(line);
        if (line.command().is(ScriptLine.CHECK)) {
          check(code, options, seed, disk);
          // The check has taken real time, which is not the game's to answer for.
          game.start(game.moves());
        } else if (!line.command().is(ScriptLine.COMPARE)) {
          game.play(line);
        } else if (!modelPlays.containsKey(line)) {
          modelPlays.put(line, new ModelPlay(Comparison.parse(line), game, program));
        } else {
          Optional<Verdict> failure = modelPlays.get(line).follow(game, place);
          if (failure.isPresent()) {
            return failure.get();
          }
        }
      }
      place = script.test().id() + ", at its end";
      return game.pass();
    } catch (BadInput | ExpectationFailed | ActivityFailure e) {
      return game.fail(place, e);
    }
  }

  private void check(ActivityPath code, Map<String, String> options, long seed, UserFiles disk) {
    List<Finding> findings;
    try {
      findings =
          new Check(code, jvm, CHECK_EFFORT, renderers, disk).run(seed, info -> options).findings();
    } catch (IOException e) {
      throw new Failure("the check cannot read the classes: " + SafeFiles.reason(e));
    }
    if (!findings.isEmpty()) {
      throw new ExpectationFailed(
          "it does not pass cabinet check",
          findings.stream()
              .map(
                  each ->
                      "  %s: %s\n    %s"
                          .formatted(
                              each.where(),
                              PlainText.oneLine(each.problem()),
                              each.rule().remedy()))
              .collect(Collectors.joining("\n")));
    }
  }

  /** A picture that cannot be drawn costs the feedback its screen, and must not end the marking. */
  private synchronized String screen(Frame frame) {
    try {
      return new String(renderers.capture(frame, Format.TEXT, SCREEN_COLUMNS, SCREEN_ROWS), UTF_8);
    } catch (RuntimeException e) {
      return "(It cannot be shown: " + PlainText.oneLine(String.valueOf(e.getMessage())) + ")";
    }
  }
}
