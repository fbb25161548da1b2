package cabinet.tools.marking;

import cabinet.engine.facts.Json;
import cabinet.engine.text.PlainText;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Results as other programs read them. */
final class ResultFormats {
  private ResultFormats() {}

  /** Returns Gradescope's {@code results.json}, with any notice above the tests. */
  static String gradescope(List<TestResult> results, String notice) {
    List<Map<String, Object>> tests = new ArrayList<>();
    for (TestResult result : results) {
      Map<String, Object> test = new LinkedHashMap<>();
      test.put("name", result.name());
      test.put("score", result.score());
      test.put("max_score", result.max());
      test.put("status", result.passed() ? "passed" : "failed");
      test.put("output", result.feedback());
      // Said outright, so that no setting of the course has a student's text shown as HTML.
      test.put("name_format", "text");
      test.put("output_format", "text");
      tests.add(test);
    }
    Map<String, Object> all = new LinkedHashMap<>(Map.of("tests", tests));
    if (!notice.isEmpty()) {
      all.put("output", notice);
      all.put("output_format", "text");
    }
    return Json.write(all) + "\n";
  }

  /** Returns one suite of JUnit's XML. */
  static String junit(String suite, List<TestResult> results) {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      start(xml, 0, "testsuite");
      xml.writeAttribute("name", legal(suite));
      xml.writeAttribute("tests", "" + results.size());
      xml.writeAttribute("failures", "" + results.stream().filter(each -> !each.passed()).count());
      xml.writeAttribute("errors", "0");
      xml.writeAttribute("time", seconds(results.stream().mapToLong(TestResult::millis).sum()));
      for (TestResult result : results) {
        testCase(xml, suite, result);
      }
      xml.writeCharacters("\n");
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException("XML cannot be written to a string", e);
    }
    return text + "\n";
  }

  private static void testCase(XMLStreamWriter xml, String suite, TestResult result)
      throws XMLStreamException {
    start(xml, 1, "testcase");
    xml.writeAttribute("name", legal(result.name()));
    xml.writeAttribute("classname", legal(suite));
    xml.writeAttribute("time", seconds(result.millis()));
    if (!result.passed()) {
      start(xml, 2, "failure");
      xml.writeAttribute("message", legal(result.failure().lines().findFirst().orElse("")));
      xml.writeCharacters(legal(result.explanation()));
      xml.writeEndElement();
    }
    if (!result.printed().isEmpty()) {
      start(xml, 2, "system-out");
      xml.writeCharacters(legal(result.printed()));
      xml.writeEndElement();
    }
    xml.writeCharacters("\n  ");
    xml.writeEndElement();
  }

  private static void start(XMLStreamWriter xml, int depth, String element)
      throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeStartElement(element);
  }

  private static String seconds(long millis) {
    return Json.write(millis / 1000.0);
  }

  /** XML has no spelling at all for most control characters, so those become U+FFFD. */
  private static String legal(String text) {
    StringBuilder out = new StringBuilder();
    text.codePoints()
        .map(
            c -> c == '\n' || c == '\t' || (PlainText.isPlain(c) && (c | 1) != 0xFFFF) ? c : 0xFFFD)
        .forEach(out::appendCodePoint);
    return out.toString();
  }
}
