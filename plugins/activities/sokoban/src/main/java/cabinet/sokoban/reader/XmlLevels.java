package cabinet.sokoban.reader;

import cabinet.sokoban.rules.BadLevelException;
import cabinet.sokoban.rules.Level;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.MissingResourceException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** The {@code .slc} form: {@code Level} elements of {@code L} rows. */
final class XmlLevels implements LevelFile {
  private static final int MOST_DEPTH = 64;

  /** A reference to an entity that XML does not have built in. */
  private static final Pattern ENTITY =
      Pattern.compile("&(?!(?:amp|lt|gt|quot|apos);)([\\p{L}_][\\p{L}\\d_.:-]*+;)");

  private record Entry(@Nullable String title, int line, String rows) {}

  private final List<Entry> entries = new ArrayList<>();
  private final int linesSkipped;
  private final Reading reading;

  static boolean isXml(String text) {
    return text.startsWith("<?xml", firstMark(text))
        || (text.startsWith("<", firstMark(text)) && text.contains("<Level"));
  }

  /** XML allows nothing before its declaration, but people leave blank lines there. */
  private static int firstMark(String text) {
    int first = 0;
    while (first < text.length() && (text.charAt(first) <= ' ' || text.charAt(first) == '\ufeff')) {
      first++;
    }
    return first;
  }

  XmlLevels(String text, Reading reading) {
    this.reading = reading;
    int first = firstMark(text);
    linesSkipped = (int) text.substring(0, first + 1).lines().count() - 1;
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    // A DOCTYPE is skipped, so nothing outside is ever loaded and no entity is expanded.
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    factory.setProperty("jdk.xml.maxElementDepth", MOST_DEPTH);
    String xml = text.substring(first);
    if (reading == Reading.CURRENT) {
      // An entity stays as it is written, so it spoils only a level that has one in its rows.
      xml = ENTITY.matcher(xml).replaceAll("&amp;$1");
    }
    try {
      read(factory.createXMLStreamReader(new StringReader(xml)));
    } catch (XMLStreamException e) {
      throw broken(e.getLocation());
    } catch (MissingResourceException parserHasNoWordsForABadDoctype) {
      throw broken(null);
    }
  }

  /** The parser's own words change with the locale, so they are left out. */
  private BadLevelException broken(@Nullable Location place) {
    int line = place == null ? 0 : place.getLineNumber();
    return new BadLevelException(
        "its XML is cut short or malformed"
            + (line > 0 ? " at line " + (line + linesSkipped) : ""));
  }

  private void read(XMLStreamReader xml) throws XMLStreamException {
    while (xml.hasNext()) {
      if (xml.next() == XMLStreamConstants.START_ELEMENT && xml.getLocalName().equals("Level")) {
        String id = xml.getAttributeValue(null, "Id");
        int line = xml.getLocation().getLineNumber() + linesSkipped;
        entries.add(new Entry(id == null || id.isBlank() ? null : id.strip(), line, rows(xml)));
      }
    }
  }

  private static String rows(XMLStreamReader xml) throws XMLStreamException {
    StringBuilder rows = new StringBuilder();
    boolean inRow = false;
    while (xml.next() != XMLStreamConstants.END_ELEMENT || !xml.getLocalName().equals("Level")) {
      if (xml.hasName() && xml.getLocalName().equals("L")) {
        inRow = xml.isStartElement();
        rows.append(inRow ? "" : "\n");
      } else if (inRow && xml.isCharacters()) {
        rows.append(xml.getText());
      }
    }
    return rows.toString();
  }

  @Override
  public int size() {
    return entries.size();
  }

  @Override
  public @Nullable String title(int index) {
    return entries.get(index).title();
  }

  @Override
  public int line(int index) {
    return entries.get(index).line();
  }

  @Override
  public Level level(int index) {
    String rows = entries.get(index).rows();
    Matcher entity = ENTITY.matcher(rows);
    if (entity.find()) {
      throw new BadLevelException(
          "its rows use the XML entity "
              + entity.group()
              + ", and entities are never expanded: write out what it stands for");
    }
    return Board.read(rows, 0, rows.length(), reading);
  }
}
