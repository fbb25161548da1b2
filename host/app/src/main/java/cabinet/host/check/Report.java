package cabinet.host.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Info;
import cabinet.engine.facts.Json;
import cabinet.host.process.Host;
import cabinet.host.storage.SafeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** Prints findings, and keeps their scripts among the logs. */
record Report(Host host, String word, Info info) {
  private static final int MOST_LINES = 20;

  static String count(long number, String thing) {
    return String.format(Locale.ROOT, "%,d %s%s", number, thing, number == 1 ? "" : "s");
  }

  void print(List<Finding> findings, String extent) {
    StringBuilder text = new StringBuilder();
    for (Finding finding : findings) {
      text.append(finding.where() + ": " + Json.oneLine(finding.problem()) + "\n");
      text.append("  " + finding.rule().remedy() + "\n");
      List<String> script = finding.script();
      if (!script.isEmpty()) {
        text.append("  This script leads there:\n");
        script.stream().limit(MOST_LINES).forEach(line -> text.append("    " + line + "\n"));
        if (script.size() > MOST_LINES) {
          text.append("    # and " + count(script.size() - MOST_LINES, "more line") + "\n");
        }
        text.append("  " + keep(script) + "\n");
      }
      text.append('\n');
    }
    String verdict =
        findings.isEmpty() ? " passes. " : " has " + count(findings.size(), "finding") + ". ";
    host.streams().print(text + info.title() + verdict + extent);
  }

  private String keep(List<String> script) {
    String text = String.join("\n", script) + "\n";
    Path folder = host.folders().logs();
    String name = info.id() + "-" + HexFormat.of().toHexDigits(text.hashCode()) + ".script";
    try {
      Files.createDirectories(folder);
      SafeFiles.write(folder.resolve(name), text.getBytes(UTF_8));
      return "To run it: cabinet run " + word + " --script " + folder.resolve(name);
    } catch (IOException | InvalidPathException e) {
      return "It could not be kept in " + folder + ".";
    }
  }
}
