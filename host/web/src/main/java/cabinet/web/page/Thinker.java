package cabinet.web.page;

import cabinet.api.Activity;
import cabinet.api.abilities.Plan;
import cabinet.engine.facts.Json;
import cabinet.engine.facts.JsonReader;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Request;
import cabinet.engine.run.Run;
import cabinet.engine.run.Thought;
import cabinet.engine.script.Playback;
import cabinet.engine.script.Recorder;
import cabinet.engine.script.ScriptReader;
import cabinet.engine.session.DirectWorker;
import cabinet.engine.session.Heartbeat;
import cabinet.engine.text.Lines;
import cabinet.web.display.Dom;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.events.MessageEvent;

/**
 * Thinks in a Web Worker, so that the page stays alive. The worker runs the page's own script. It
 * is sent the run's recording, plays that, and answers with progress and then a plan, as JSON.
 */
final class Thinker {
  private static final int NOBODY = -1;

  private org.teavm.jso.workers.@Nullable Worker worker;
  private long run = NOBODY;
  private Thought thought = new Thought(null, "");
  private @Nullable String failure;

  boolean isAbout(long other) {
    return run == other;
  }

  /** Starts thinking about a run, unless that has begun, and returns how far it has got. */
  Thought think(Request.Think request, Launch launch) {
    if (run != request.run()) {
      cancel();
      begin(request, launch);
    }
    String failed = failure;
    if (failed != null) {
      cancel();
      throw new ActivityFailure(ActivityFailure.Kind.CRASH, failed);
    }
    run = thought.plan() == null ? run : NOBODY;
    return thought;
  }

  private void begin(Request.Think request, Launch launch) {
    StringBuilder message = new StringBuilder(request.millis() + "\n");
    try {
      new Recorder(launch).writeNew(message);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (worker == null) {
      JSString script = JSString.valueOf(Dom.byId("cabinet").getTextContent());
      worker = new org.teavm.jso.workers.Worker(Dom.addressOf(script, "text/javascript"));
      worker.onMessage(event -> heard(event.getDataAsString()));
      worker.addEventListener("error", event -> failure = "could not think: its worker stopped");
    }
    run = request.run();
    thought = new Thought(null, "");
    worker.postMessage(JSString.valueOf(message.toString()));
  }

  private void heard(String json) {
    List<?> parts = (List<?>) Objects.requireNonNull(JsonReader.read(json));
    String text = String.valueOf(parts.get(1));
    switch (String.valueOf(parts.get(0))) {
      case "progress" -> thought = new Thought(null, text);
      case "none" -> thought = new Thought(Plan.none(text), "");
      case "plan" ->
          thought = new Thought(Plan.of(parts.stream().skip(1).map(String::valueOf).toList()), "");
      default -> failure = text;
    }
  }

  /** A worker that is thinking hears no message, so it is ended, and another is started later. */
  void cancel() {
    if (worker != null && run != NOBODY) {
      worker.terminate();
      worker = null;
    }
    run = NOBODY;
    failure = null;
  }

  /** The worker's side: answers each recording that the page sends. */
  static void serve(List<Activity> activities) {
    Window.worker()
        .addEventListener(
            "message", (MessageEvent event) -> answer(activities, event.getDataAsString()));
  }

  private static void answer(List<Activity> activities, String message) {
    int end = message.indexOf('\n');
    try {
      ScriptReader reader =
          ScriptReader.ofRecording(Lines.of("the game", message.substring(end + 1)));
      Activity activity =
          activities.stream()
              .filter(it -> it.info().id().equals(reader.header().activity()))
              .findFirst()
              .orElseThrow();
      DirectWorker direct = new DirectWorker(activity, Runnable::run, new Heartbeat());
      direct.onProgress(words -> post(List.of("progress", words)));
      try (Run run = Playback.playAll(reader, Playable.of(direct))) {
        Plan plan =
            Objects.requireNonNull(
                run.think(Long.parseLong(message.substring(0, end)), true).plan());
        List<String> parts = new ArrayList<>(List.of("plan"));
        parts.addAll(plan.actions());
        post(plan.actions().isEmpty() ? List.of("none", plan.reason()) : parts);
      }
    } catch (RuntimeException | Error e) {
      post(List.of("failure", String.valueOf(ActivityFailure.of(e).getMessage())));
    }
  }

  private static void post(List<String> parts) {
    Window.worker().postMessage(JSString.valueOf(Json.write(parts)));
  }
}
