package cabinet.host.cli;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.engine.run.Playable;
import cabinet.engine.text.PlainText;
import cabinet.host.cli.WorkerPolicy.Purpose;
import cabinet.system.files.Installation;
import cabinet.system.files.ResultFiles;
import cabinet.system.files.SafeFiles;
import cabinet.system.files.TempFolder;
import cabinet.system.os.Failure;
import cabinet.system.plugins.ActivityEntry;
import cabinet.system.plugins.Catalogue;
import cabinet.system.source.Build;
import cabinet.system.source.CompiledFolder;
import cabinet.system.source.Sources;
import cabinet.system.worker.ActivityPath;
import cabinet.tools.export.PageCompiler;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** {@code cabinet export}: activities as one web page. */
final class ExportCommand {
  private static final String STARTER = "cabinet.web.page.Page";

  private final Wiring wiring;
  private final Map<String, PageCompiler.Code> byId = new LinkedHashMap<>();
  private String title = "Cabinet";

  private ExportCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  static void run(Wiring wiring, Arguments arguments) {
    Set<String> words = new LinkedHashSet<>(List.of(arguments.word(Command.EXPORT)));
    words.addAll(arguments.words());
    arguments.end();
    ResultFiles.Result output = wiring.result(Flag.OUTPUT);
    if (output == null) {
      throw new BadInput("name the page to write. Usage: cabinet " + Command.EXPORT.usage());
    }
    String name = String.valueOf(output.file().getFileName());
    if (output.isReplacedByEachWrite() && !name.matches("(?i).*\\.html?")) {
      throw new BadInput("-o needs a name that ends in .html, not '" + name + "'");
    }
    ExportCommand command = new ExportCommand(wiring);
    words.forEach(command::add);
    wiring.results().check();
    command.write(output, arguments.has(Flag.DEBUG));
  }

  private void add(String word) {
    if (!ActivityFinder.isPath(word)) {
      add(wiring.finder().installed(word, List.of()));
      return;
    }
    Path path = ActivityFinder.existing(word);
    if (Sources.isAt(path)) {
      addSource(word, new Sources(path).compile());
      return;
    }
    Catalogue catalogue = wiring.plugins().at(path, false);
    if (catalogue.activities().size() > 1) {
      catalogue.activities().forEach(this::add);
    } else {
      add(catalogue.activity("", word));
    }
  }

  private void add(ActivityEntry entry) {
    Playable activity = wiring.workers().open(entry, Purpose.LOOK);
    add(
        entry.id(),
        entry.title(),
        new PageCompiler.Code(activity.description().className(), entry.jars()));
  }

  /** Source is asked for its id and title only where it can be confined meanwhile. */
  private void addSource(String word, Build build) {
    build.resources().values().forEach(wiring.results());
    try {
      Path folder = CompiledFolder.save(build, TempFolder.untilExit());
      ActivityPath compiled = new ActivityPath(folder, "");
      var code = new PageCompiler.Code(CompiledFolder.activityClass(folder), compiled.files());
      if (wiring.workers().canConfine()) {
        Info info = wiring.workers().confined(compiled).info();
        add(info.id(), info.title(), code);
      } else {
        add(word, "Cabinet", code);
      }
    } catch (IOException e) {
      throw new Failure("the compiled code cannot be kept: " + SafeFiles.reason(e));
    }
  }

  private void add(String id, String itsTitle, PageCompiler.Code code) {
    PageCompiler.Code earlier = byId.putIfAbsent(id, code);
    if (earlier != null && !earlier.equals(code)) {
      throw new BadInput(
          "two of these activities have the id '" + id + "'. Change one, or export them apart");
    }
    code.files().forEach(wiring.results());
    title = byId.size() == 1 ? itsTitle : "Cabinet";
  }

  private void write(ResultFiles.Result output, boolean readable) {
    PrintStream progress = wiring.streams().err();
    PageCompiler compiler =
        new PageCompiler(
            Installation.jar().resolveSibling(""),
            line -> progress.println(PlainText.oneLine(line)));
    byte[] page = compiler.compile(STARTER, title, List.copyOf(byId.values()), readable);
    output.write(page);
    if (output.isReplacedByEachWrite()) {
      String ids = String.join(", ", byId.keySet());
      int kilobytes = (page.length + 999) / 1000;
      wiring
          .streams()
          .print("Exported " + ids + " to " + output.file() + " (" + kilobytes + " kB)");
    }
  }
}
