package cabinet.host.check;

import cabinet.api.Activity;
import cabinet.api.scene.Scene;
import cabinet.engine.facts.Json;
import cabinet.engine.facts.JsonReader;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Run;
import cabinet.engine.run.Source;
import cabinet.engine.script.Playback;
import cabinet.engine.script.Recorder;
import cabinet.engine.script.SetUp;
import cabinet.host.process.Crashes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A game's recording, with a comment after each step that sums up its facts and its picture, so
 * that another JVM can tell at which step, and in what, it comes out differently.
 */
final class Trail {
  private static final String MARK = "# ";
  private static final String PICTURE = "the picture";
  private static final int LONGEST_VALUE = 24;

  private final StringBuilder text = new StringBuilder();
  private final Recorder recorder;

  Trail(Launch launch) {
    recorder = new Recorder(launch);
  }

  void mark(Map<String, @Nullable Object> facts, Scene scene) throws IOException {
    recorder.writeNew(text);
    text.append(MARK).append(Json.write(summary(facts, scene))).append('\n');
  }

  @Override
  public String toString() {
    return text.isEmpty() ? "" : text + "\n";
  }

  /** Of a picture only the places count: its words may follow the player's locale. */
  private static Map<String, String> summary(Map<String, @Nullable Object> facts, Scene scene) {
    Map<String, String> summary = new LinkedHashMap<>();
    facts.forEach(
        (name, value) -> {
          String json = Json.write(value);
          summary.put(name, json.length() > LONGEST_VALUE ? MARK + json.hashCode() : json);
        });
    summary.keySet().removeAll(Set.of("activity", "seed", "message"));
    int places = scene.stage().nodes().stream().mapToInt(node -> node.box().hashCode()).sum();
    summary.put(PICTURE, MARK + places);
    return summary;
  }

  /** Plays trails again, and returns the first difference. */
  static Optional<Finding> follow(Activity activity, Iterator<String> trails) {
    Playback playback = new Playback(id -> activity);
    List<String> steps = new ArrayList<>();
    while (trails.hasNext()) {
      String line = trails.next();
      String problem = null;
      try {
        if (line.isEmpty()) {
          playback = new Playback(id -> activity);
          steps.clear();
        } else if (line.startsWith(MARK)) {
          problem = difference(line.substring(MARK.length()), playback.run());
        } else {
          if (!SetUp.covers(line) && Source.of(line) != Source.COMPUTER) {
            steps.add(line);
          }
          playback.line(line);
        }
      } catch (RuntimeException | Error e) {
        problem = "it crashed there: " + Crashes.cause(e);
      }
      if (problem != null) {
        Start start = new Start(playback.launch().seed(), playback.launch().options());
        return Optional.of(differs(problem).after(start.script(steps)));
      }
    }
    return Optional.empty();
  }

  static Finding differs(String how) {
    String problem = "the same game differs in a second JVM, under another locale: " + how;
    return new Finding(Rule.REPEAT, "in play", problem);
  }

  private static @Nullable String difference(String json, Run run) {
    Map<String, String> second = summary(run.facts().values(), run.scene());
    if (json.equals(Json.write(second))) {
      return null;
    }
    Map<?, ?> first = (Map<?, ?>) Objects.requireNonNull(JsonReader.read(json));
    for (Map.Entry<String, String> fact : second.entrySet()) {
      String was = String.valueOf(first.get(fact.getKey()));
      String name = fact.getKey().equals(PICTURE) ? PICTURE : "the fact " + fact.getKey();
      if (!was.equals(fact.getValue())) {
        boolean isLong = was.startsWith(MARK) || fact.getValue().startsWith(MARK);
        return name + (isLong ? " is not the same" : " was " + was + ", then " + fact.getValue());
      }
    }
    return "the facts were " + first.keySet() + ", then " + second.keySet();
  }
}
