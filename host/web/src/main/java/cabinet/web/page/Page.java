package cabinet.web.page;

import cabinet.api.Activity;
import cabinet.engine.facts.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Where an exported page starts, and where the same script starts again as a {@link Thinker}. */
public final class Page {
  /** Gives text to a script in the page, or null. */
  @JSFunctor
  private interface Answer extends JSObject {
    @Nullable String get();
  }

  private Page() {}

  public static void start(List<Activity> activities) {
    if (isWorker()) {
      Thinker.serve(activities);
      return;
    }
    PageSeat seat = new PageSeat(activities);
    offer(
        () -> seat.match().map(match -> Json.write(match.facts().values())).orElse(null),
        seat::recording);
    seat.start();
  }

  @JSBody(script = "return typeof document === 'undefined';")
  private static native boolean isWorker();

  @JSBody(
      params = {"facts", "recording"},
      script =
          "self.cabinet.facts = function() { return JSON.parse(facts()); }; self.cabinet.recording = recording;")
  private static native void offer(Answer facts, Answer recording);
}
