package cabinet.host.cli;

import cabinet.api.BadInput;
import cabinet.engine.facts.Json;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Playable;
import cabinet.match.profile.Best;
import cabinet.match.profile.Profile;
import cabinet.match.profile.Records;
import cabinet.match.profile.Result;
import cabinet.system.files.DiskFiles;
import cabinet.system.os.SystemClock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code cabinet scores}. */
final class ScoresCommand {
  private ScoresCommand() {}

  static void run(Wiring wiring, Arguments arguments) {
    String word = arguments.word();
    arguments.end();
    Profile profile = wiring.profile(DiskFiles.Overwrite.ASK);
    Records store = profile.records();
    List<Best> records = new ArrayList<>();
    if (word == null || store.activities().contains(word)) {
      for (String id : word == null ? store.activities() : List.of(word)) {
        records.addAll(of(id, store, wiring.finder()));
      }
    } else {
      Playable activity = wiring.finder().named(word, List.of());
      store = profile.records(activity);
      records.addAll(store.verified(activity));
    }
    Records source = store;
    if (arguments.has(Flag.JSON)) {
      List<Object> all = records.stream().map(best -> fields(best, source)).toList();
      wiring.streams().print(Json.write(Map.of("records", all)));
    } else {
      wiring.streams().print(records.isEmpty() ? "No records yet." : table(records));
    }
  }

  /** Replays an activity's records to weed out damaged ones, unless it is not there to do so. */
  private static List<Best> of(String id, Records store, ActivityFinder finder) {
    Playable activity;
    try {
      activity = finder.open(id);
    } catch (BadInput | ActivityFailure e) {
      return store.of(id);
    }
    return (activity.isDraft() ? store.of(id) : store.verified(activity));
  }

  private static String table(List<Best> records) {
    Table table = new Table();
    String id = "";
    for (Best best : records) {
      if (!best.result().activity().equals(id)) {
        id = best.result().activity();
        table.heading(id);
      }
      table.row(best.words(), best.day(new SystemClock()), best.circumstances());
    }
    return table.text();
  }

  private static Object fields(Best best, Records store) {
    Result result = best.result();
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("activity", result.activity());
    fields.put("options", result.options());
    fields.put("level", result.level().isEmpty() ? null : result.levelTitle());
    fields.put("measure", best.measure());
    fields.put("value", best.value());
    fields.put("hints", result.hints());
    fields.put("date", result.date().toString());
    fields.put("recording", store.locate(best));
    return fields;
  }
}
