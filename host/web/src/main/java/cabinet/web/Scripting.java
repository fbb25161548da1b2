package cabinet.web;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.facts.Json;
import cabinet.engine.run.Adviser;
import cabinet.engine.run.Launch;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.Options;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Run;
import cabinet.engine.script.Playback;
import cabinet.engine.script.Recorder;
import cabinet.engine.script.Script;
import cabinet.engine.script.ScriptLine;
import cabinet.engine.script.ScriptReader;
import cabinet.engine.session.DirectWorker;
import cabinet.engine.text.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * {@code cabinet.run(id, script)}, which plays a script or a recording as {@code cabinet run} does.
 */
public final class Scripting {
  @JSFunctor
  private interface Runner extends JSObject {
    String run(String id, String script);
  }

  private final List<Activity> activities;

  private Scripting(List<Activity> activities) {
    this.activities = activities;
  }

  /** Creates the global {@code cabinet}, in a window or a worker. */
  public static void install(List<Activity> activities) {
    Scripting scripting = new Scripting(activities);
    define(scripting::answer);
  }

  @JSBody(
      params = "runner",
      script =
          """
          self.cabinet = {
            run: function(id, script) {
              return new Promise(function(resolve, reject) {
                var answer = JSON.parse(runner(String(id), script == null ? "" : String(script)));
                if ("error" in answer) reject(new Error(answer.error));
                else resolve(answer.facts);
              });
            }
          };""")
  private static native void define(Runner runner);

  private String answer(String id, String script) {
    try {
      return Json.write(Map.of("facts", facts(activity(id), script)));
    } catch (BadInput | ExpectationFailed e) {
      return Json.write(Map.of("error", String.valueOf(e.getMessage())));
    } catch (RuntimeException | Error e) {
      return Json.write(Map.of("error", id + " crashed: " + e));
    }
  }

  private Activity activity(String id) {
    List<String> ids = new ArrayList<>();
    for (Activity activity : activities) {
      if (activity.info().id().equals(id)) {
        return activity;
      }
      ids.add(activity.info().id());
    }
    throw new BadInput("unknown activity '" + id + "'. This page has " + String.join(", ", ids));
  }

  private static Map<String, ?> facts(Activity activity, String text) {
    Playable playable = DirectWorker.playable(activity);
    return text.startsWith(Recorder.FIRST_WORD) ? replay(playable, text) : play(playable, text);
  }

  private static Map<String, ?> replay(Playable playable, String recording) {
    try (ScriptReader reader = ScriptReader.ofRecording(Lines.of("recording", recording))) {
      Playback playback = new Playback(reader, playable);
      for (ScriptLine line = playback.nextLine(); line != null; line = playback.nextLine()) {
        playback.queue(line);
      }
      playback.verify();
      return playback.run().facts().values();
    }
  }

  private static Map<String, ?> play(Playable playable, String text) {
    try (ScriptReader reader = ScriptReader.ofScript(Lines.of("script", text))) {
      Info info = playable.info();
      Map<String, String> options = Options.withPerson(info, reader.options(info), "player");
      options = Options.withToday(info, options, new BrowserClock());
      long seed = reader.header().seed().orElseGet(() -> (long) (Math.random() * 1e9));
      Run run =
          new Launch(playable, options, seed, reader.header().memory()).start(MemoryDisk.empty());
      Script script = Script.on(run, Adviser.USUAL_MILLIS);
      for (ScriptLine line = reader.next(); line != null; line = reader.next()) {
        script.line(line, reader);
      }
      return run.facts().values();
    }
  }
}
