package cabinet.host.cli;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.engine.facts.Json;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Playable;
import cabinet.engine.text.PlainText;
import cabinet.match.profile.Best;
import cabinet.match.profile.Profile;
import cabinet.match.profile.Ranking;
import cabinet.match.profile.RecordTable;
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
    List<Part> parts = new ArrayList<>();
    if (word == null || store.activities().contains(word)) {
      for (String id : word == null ? store.activities() : List.of(word)) {
        parts.add(of(id, store, wiring.finder()));
      }
    } else {
      Playable activity = wiring.finder().named(word, List.of());
      store = profile.records(activity);
      parts.add(new Part(activity.id(), activity.info(), store.verified(activity)));
    }
    parts.removeIf(part -> part.rankings().isEmpty());
    if (arguments.has(Flag.JSON)) {
      List<Object> all = new ArrayList<>();
      for (Part part : parts) {
        for (Ranking ranking : part.rankings()) {
          all.add(fields(ranking.best(), store));
        }
      }
      wiring.streams().print(Json.write(Map.of("records", all)));
    } else {
      wiring.streams().print(parts.isEmpty() ? "No records yet." : table(parts));
    }
  }

  /** One activity's records, with what it declares if it is installed. */
  private record Part(String id, @Nullable Info info, List<Ranking> rankings) {}

  /** Replays an activity's records to weed out damaged ones, unless it is not there to do so. */
  private static Part of(String id, Records store, ActivityFinder finder) {
    try {
      Playable activity = finder.open(id);
      if (!activity.isDraft()) {
        return new Part(id, activity.info(), store.verified(activity));
      }
    } catch (BadInput | ActivityFailure e) {
      // Its records are then listed as their headers give them.
    }
    return new Part(id, null, store.rankings(id));
  }

  private static String table(List<Part> parts) {
    Table table = new Table();
    Clock clock = new SystemClock();
    for (Part part : parts) {
      for (RecordTable.Section section : RecordTable.of(part.rankings(), part.info())) {
        String mode = PlainText.oneLine(section.heading());
        table.heading(part.id() + (mode.isEmpty() ? "" : ": " + mode));
        for (RecordTable.Line line : section.lines()) {
          table.row(line.label(), line.words(), line.first().day(clock));
        }
      }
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
