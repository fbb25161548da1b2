package cabinet.host.marking;

import cabinet.engine.facts.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Marks as other programs read them. */
final class Formats {
  private Formats() {}

  /** Returns Gradescope's {@code results.json}, which adds up the scores itself. */
  static String gradescope(List<Mark> marks) {
    List<Map<String, Object>> tests = new ArrayList<>();
    for (Mark mark : marks) {
      Map<String, Object> test = new LinkedHashMap<>();
      test.put("name", mark.name());
      test.put("score", mark.score());
      test.put("max_score", mark.points());
      test.put("status", mark.passed() ? "passed" : "failed");
      test.put("output", Results.output(mark));
      // Said outright, so that no setting of the course has a student's text shown as HTML.
      test.put("name_format", "text");
      test.put("output_format", "text");
      tests.add(test);
    }
    return Json.write(Map.of("tests", tests)) + "\n";
  }

  /** Returns one suite of JUnit's XML. */
  static String junit(String suite, List<Mark> marks) {
    StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    xml.append(
        "<testsuite name=\"%s\" tests=\"%s\" failures=\"%s\" errors=\"0\" time=\"%s\">\n"
            .formatted(
                escaped(suite),
                marks.size(),
                marks.stream().filter(mark -> !mark.passed()).count(),
                seconds(marks.stream().mapToLong(Mark::millis).sum())));
    for (Mark mark : marks) {
      xml.append(
          "  <testcase name=\"%s\" classname=\"%s\" time=\"%s\">\n"
              .formatted(escaped(mark.name()), escaped(suite), seconds(mark.millis())));
      if (!mark.passed()) {
        String first = mark.failure().lines().findFirst().orElse("");
        xml.append(
            "    <failure message=\"%s\">%s</failure>\n"
                .formatted(escaped(first), escaped(mark.failure())));
      }
      if (!mark.printed().isEmpty()) {
        xml.append("    <system-out>" + escaped(mark.printed()) + "</system-out>\n");
      }
      xml.append("  </testcase>\n");
    }
    return xml + "</testsuite>\n";
  }

  private static String seconds(long millis) {
    return Json.write(millis / 1000.0);
  }

  /** XML has no spelling at all for most control characters, so those become U+FFFD. */
  private static String escaped(String text) {
    StringBuilder out = new StringBuilder();
    text.codePoints()
        .forEach(
            c -> {
              switch (c) {
                case '&' -> out.append("&amp;");
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '"' -> out.append("&quot;");
                case '\n', '\t' -> out.append((char) c);
                default -> out.appendCodePoint(Json.isPlain(c) && (c | 1) != 0xFFFF ? c : 0xFFFD);
              }
            });
    return out.toString();
  }
}
