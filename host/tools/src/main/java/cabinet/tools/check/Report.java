package cabinet.tools.check;

import cabinet.api.Info;
import cabinet.engine.text.PlainText;
import cabinet.match.profile.Storage;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/**
 * Puts findings into words, and keeps their scripts among the logs.
 *
 * @param word how the activity was named on the command line
 */
public record Report(String word, Storage logs) {
  private static final int MOST_LINES = 20;

  static String count(long number, String thing) {
    return String.format(Locale.ROOT, "%,d %s%s", number, thing, number == 1 ? "" : "s");
  }

  public String text(Check.Verdict verdict) {
    List<Finding> findings = verdict.findings();
    StringBuilder text = new StringBuilder();
    for (Finding finding : findings) {
      text.append(finding.where() + ": " + PlainText.oneLine(finding.problem()) + "\n");
      text.append("  " + finding.rule().remedy() + "\n");
      List<String> script = finding.script();
      if (!script.isEmpty()) {
        text.append("  This script leads there:\n");
        script.stream().limit(MOST_LINES).forEach(line -> text.append("    " + line + "\n"));
        if (script.size() > MOST_LINES) {
          text.append("    # and " + count(script.size() - MOST_LINES, "more line") + "\n");
        }
        text.append("  " + keep(verdict.info(), script) + "\n");
      }
      text.append('\n');
    }
    String summary =
        findings.isEmpty() ? " passes. " : " has " + count(findings.size(), "finding") + ". ";
    return text + verdict.info().title() + summary + verdict.extent();
  }

  private String keep(Info info, List<String> script) {
    String text = String.join("\n", script) + "\n";

    String name = info.id() + "-" + HexFormat.of().toHexDigits(text.hashCode()) + ".script";
    try {
      logs.write(name, out -> out.append(text));
      return "To run it: cabinet run " + word + " --script " + logs.locate(name);
    } catch (IOException | InvalidPathException e) {
      return "It could not be kept in " + logs.locate("") + ".";
    }
  }
}
