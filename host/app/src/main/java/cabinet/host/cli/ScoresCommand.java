package cabinet.host.cli;

import cabinet.engine.facts.Json;
import cabinet.host.lookup.Activities;
import cabinet.host.process.Host;
import cabinet.host.storage.Best;
import cabinet.host.storage.Result;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code cabinet scores}. */
final class ScoresCommand {
  private ScoresCommand() {}

  static void run(Host host, Arguments arguments) {
    String word = arguments.word();
    arguments.end();
    List<String> ids = host.records().activities();
    if (word != null && Activities.isPath(word)) {
      ids = List.of(Activities.named(host, word, List.of()).info().id());
    } else if (word != null) {
      ids = List.of(ids.contains(word) ? word : Activities.entry(host, word, List.of()).id());
    }
    List<Best> records = ids.stream().flatMap(id -> host.records().of(id).stream()).toList();
    if (arguments.has(Flag.JSON)) {
      List<Object> all = records.stream().map(ScoresCommand::fields).toList();
      host.streams().print(Json.write(Map.of("records", all)));
    } else {
      host.streams().print(records.isEmpty() ? "No records yet." : table(records));
    }
  }

  private static String table(List<Best> records) {
    Table table = new Table();
    String id = "";
    for (Best best : records) {
      if (!best.result().activity().equals(id)) {
        id = best.result().activity();
        table.heading(id);
      }
      table.row(best.words(), best.day(), best.circumstances());
    }
    return table.text();
  }

  private static Object fields(Best best) {
    Result result = best.result();
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("activity", result.activity());
    fields.put("options", result.options());
    fields.put("level", result.level().isEmpty() ? null : result.levelTitle());
    fields.put("measure", best.measure());
    fields.put("value", best.value());
    fields.put("hints", result.hints());
    fields.put("date", result.date().toString());
    fields.put("recording", best.recording().toString());
    return fields;
  }
}
