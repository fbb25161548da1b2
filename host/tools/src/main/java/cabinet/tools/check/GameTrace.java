package cabinet.tools.check;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.scene.Scene;
import cabinet.engine.facts.Json;
import cabinet.engine.facts.JsonReader;
import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Journal;
import cabinet.engine.run.Launch;
import cabinet.engine.run.LoggedDisk;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Run;
import cabinet.engine.run.Step;
import cabinet.engine.text.CompactLines;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A game's journal, with a summary of its facts and its picture after each step, so that playing it
 * on another worker shows at which step, and in what, it comes out differently.
 */
final class GameTrace {
  private static final String HASH = "#";
  private static final String PICTURE = "the picture";
  private static final int LONGEST_VALUE = 24;

  private final Launch launch;

  /** For each summary, the size of the journal then, a space, and the summary as JSON. */
  private final CompactLines summaries = new CompactLines();

  GameTrace(Launch launch) {
    this.launch = launch;
  }

  void add(Map<String, @Nullable Object> facts, Scene scene) {
    summaries.add(launch.journal().size() + " " + Json.write(summary(facts, scene)));
  }

  /** Of a picture only the places count: its words may follow the player's locale. */
  private static Map<String, String> summary(Map<String, @Nullable Object> facts, Scene scene) {
    Map<String, String> summary = new LinkedHashMap<>();
    facts.forEach(
        (name, value) -> {
          String json = Json.write(value);
          summary.put(name, json.length() > LONGEST_VALUE ? HASH + json.hashCode() : json);
        });
    summary.keySet().removeAll(Set.of("activity", "seed", "message"));
    int places = scene.stage().nodes().stream().mapToInt(node -> node.box().hashCode()).sum();
    summary.put(PICTURE, HASH + places);
    return summary;
  }

  /** Plays the game again, and returns the first difference. */
  Optional<Finding> compareWith(Playable activity) {
    Journal journal = launch.journal();
    List<String> lines = new ArrayList<>();
    String problem = null;
    try (Run run =
        new Launch(activity, launch.options(), launch.seed())
            .start(new LoggedDisk(journal.files()))) {
      for (int i = 0, played = 0; i < summaries.size() && problem == null; i++) {
        Action summary = Action.of(summaries.get(i));
        for (; played < Integer.parseInt(summary.name()); played++) {
          Step step = Step.of(Action.of(journal.line(played)));
          if (step.origin() != ActionOrigin.COMPUTER) {
            lines.add(step.toString());
          }
          run.take(step);
        }
        problem = difference(summary.text(), run);
      }
    } catch (BadInput e) {
      problem = "it refused a step there: " + e.getMessage();
    } catch (ActivityFailure e) {
      problem = "there it " + RandomPlay.unlessCancelled(e).getMessage();
    }
    if (problem == null) {
      return Optional.empty();
    }
    String words = "the same game differs in a second JVM, under another locale: " + problem;
    List<String> script = new GameSetup(launch.seed(), launch.options()).script(lines);
    return Optional.of(new Finding(Rule.REPEAT, "in play", words, script));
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
        boolean isLong = was.startsWith(HASH) || fact.getValue().startsWith(HASH);
        return name + (isLong ? " is not the same" : " was " + was + ", then " + fact.getValue());
      }
    }
    return "the facts were " + first.keySet() + ", then " + second.keySet();
  }
}
