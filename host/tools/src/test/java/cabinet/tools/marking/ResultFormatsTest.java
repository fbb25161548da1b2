package cabinet.tools.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.engine.facts.FactSheet;
import cabinet.engine.facts.JsonReader;
import java.io.ByteArrayInputStream;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

class ResultFormatsTest {
  private static final List<String> PIECES =
      List.of("<b>", "]]>", "&amp;", "\"", "'", "\\", "é", "😀", " ", "</failure>", "%s");

  private static TestCase test(String name) {
    return new TestCase("id", name, 1.5, false, "", "");
  }

  private static Element parsed(List<TestResult> marks) throws Exception {
    byte[] xml = ResultFormats.junit("suite", marks).getBytes(UTF_8);
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new ByteArrayInputStream(xml))
        .getDocumentElement();
  }

  @Test
  void anyTextComesBackAsItWentIn() throws Exception {
    Dice dice = new Dice(3);
    for (int round = 0; round < 50; round++) {
      String text = String.join("", dice.shuffled(PIECES).subList(0, 5));
      List<TestResult> marks = List.of(TestResult.failed(test(text), text + "\n" + text));

      Element suite = parsed(marks);
      assertThat(((Element) suite.getElementsByTagName("testcase").item(0)).getAttribute("name"))
          .isEqualTo(text);
      assertThat(suite.getElementsByTagName("failure").item(0).getTextContent())
          .isEqualTo(text + "\n" + text);
      FactSheet json = new FactSheet();
      json.put("all", JsonReader.read(ResultFormats.gradescope(marks, "")));
      assertThat(json.at("all.tests[0].output")).isEqualTo(text + "\n" + text);
      assertThat(json.at("all.tests[0].score")).isEqualTo(0L);
      assertThat(json.at("all.tests[0].max_score")).isEqualTo(1.5);
    }
  }

  @Test
  void charactersThatXmlCannotHoldAreReplaced() throws Exception {
    String printed = "a\0\033" + (char) 0xD800 + (char) 0xFFFF + "z";
    Element suite =
        parsed(List.of(new TestResult(test("one"), "", List.of(), "", null, printed, 0)));

    assertThat(suite.getAttribute("failures")).isEqualTo("0");
    assertThat(suite.getElementsByTagName("system-out").item(0).getTextContent())
        .isEqualTo("a" + "\uFFFD".repeat(4) + "z");
  }
}
