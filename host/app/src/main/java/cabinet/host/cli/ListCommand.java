package cabinet.host.cli;

import cabinet.engine.facts.Json;
import cabinet.system.bytecode.Reach;
import cabinet.system.plugins.ActivityEntry;
import cabinet.system.plugins.Catalogue;
import cabinet.system.plugins.Problem;
import cabinet.system.plugins.RendererEntry;
import cabinet.system.plugins.SpeakerEntry;
import cabinet.system.plugins.Trust;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** {@code cabinet list}. It is kept free of lambdas and streams, which would slow its start. */
final class ListCommand {
  private ListCommand() {}

  static void run(Wiring wiring, Arguments arguments) {
    arguments.end();
    boolean json = arguments.has(Flag.JSON);
    Catalogue catalogue = wiring.plugins().scan(json);
    Trust trust = wiring.trust();
    wiring.streams().print(json ? json(catalogue, trust) : table(catalogue, trust));
  }

  private static String table(Catalogue catalogue, Trust trust) {
    Table table = new Table().heading("Activities");
    for (ActivityEntry entry : catalogue.activities()) {
      String note =
          entry.isOwn() || entry.reaches().isEmpty()
              ? ""
              : " (Reaches for "
                  + Reach.inWords(entry.reaches())
                  + (trust.isTrusted(entry.digest()) ? "; trusted.)" : ".)");
      table.row(entry.id(), entry.title(), entry.summary().concat(note).strip());
    }
    table.heading("Renderers");
    for (RendererEntry entry : catalogue.renderers()) {
      table.row(entry.id());
    }
    if (!catalogue.speakers().isEmpty()) {
      table.heading("Speakers");
    }
    for (SpeakerEntry entry : catalogue.speakers()) {
      table.row(entry.isAccepted() ? entry.id() : entry.id() + " (not used until it is trusted)");
    }
    if (!catalogue.problems().isEmpty()) {
      table.heading("Problems");
    }
    for (Problem problem : catalogue.problems()) {
      table.row(problem.file() + ": " + problem.reason());
    }
    return table.text();
  }

  private static String json(Catalogue catalogue, Trust trust) {
    List<Object> activities = new ArrayList<>();
    for (ActivityEntry entry : catalogue.activities()) {
      Map<String, Object> fields = new LinkedHashMap<>();
      fields.put("id", entry.id());
      fields.put("title", entry.title());
      fields.put("summary", entry.summary());
      fields.put("version", entry.version());
      fields.put("file", entry.file().toString());
      fields.put("reaches", entry.reaches());
      fields.put("trusted", entry.isOwn() || trust.isTrusted(entry.digest()));
      activities.add(fields);
    }
    List<Object> renderers = new ArrayList<>();
    for (RendererEntry entry : catalogue.renderers()) {
      renderers.add(pair("id", entry.id(), "file", entry.file().toString()));
    }
    List<Object> problems = new ArrayList<>();
    for (Problem problem : catalogue.problems()) {
      problems.add(pair("file", problem.file().toString(), "reason", problem.reason()));
    }
    Map<String, Object> all = pair("activities", activities, "renderers", renderers);
    all.put("problems", problems);
    List<Object> speakers = new ArrayList<>();
    for (SpeakerEntry entry : catalogue.speakers()) {
      Map<String, Object> fields = pair("id", entry.id(), "file", entry.file().toString());
      fields.put("trusted", entry.isAccepted());
      speakers.add(fields);
    }
    all.put("speakers", speakers);
    return Json.write(all);
  }

  private static Map<String, Object> pair(String first, Object one, String second, Object two) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put(first, one);
    fields.put(second, two);
    return fields;
  }
}
