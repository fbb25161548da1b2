package cabinet.web.jdk.javax.xml.stream;

import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.COMMENT;
import static javax.xml.stream.XMLStreamConstants.DTD;
import static javax.xml.stream.XMLStreamConstants.END_DOCUMENT;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.ENTITY_REFERENCE;
import static javax.xml.stream.XMLStreamConstants.PROCESSING_INSTRUCTION;
import static javax.xml.stream.XMLStreamConstants.START_DOCUMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads XML. A browser's {@code DOMParser} gives no line numbers, and a worker has none. */
public final class TXMLStreamReader {
  private final XmlCursor in;
  private final int mostDepth;
  private final Deque<String> open = new ArrayDeque<>();
  private final Map<String, String> attributes = new HashMap<>();
  private int event = START_DOCUMENT;
  private String name = "";
  private String text = "";
  private boolean closesItself;
  private boolean sawRoot;

  TXMLStreamReader(String xml, int mostDepth) throws TXMLStreamException {
    this.mostDepth = mostDepth;
    in = new XmlCursor(xml);
    if (in.isAt("<?xml ") && in.skip("<?xml")) {
      readAttributes("?");
      in.require(attributes.containsKey("version") && in.skip("?>"));
    }
  }

  public boolean hasNext() {
    return event != END_DOCUMENT;
  }

  public int next() throws TXMLStreamException {
    if (!hasNext()) {
      throw new NoSuchElementException();
    } else if (open.isEmpty()) {
      in.skipSpace();
    }
    event = read();
    return event;
  }

  private int read() throws TXMLStreamException {
    if (closesItself) {
      closesItself = false;
      open.pop();
      return END_ELEMENT;
    } else if (in.isAtEnd()) {
      in.require(sawRoot && open.isEmpty());
      return END_DOCUMENT;
    } else if (in.skip("<!--")) {
      text = in.upTo("--");
      in.require(in.skip(">"));
      return COMMENT;
    } else if (in.skip("<?")) {
      in.require(!in.name().equalsIgnoreCase("xml"));
      in.upTo("?>");
      return PROCESSING_INSTRUCTION;
    } else if (!sawRoot && in.skip("<!DOCTYPE")) {
      skipDoctype();
      return DTD;
    } else if (!open.isEmpty() && in.skip("<![CDATA[")) {
      text = in.upTo("]]>");
      return CHARACTERS;
    } else if (in.skip("</")) {
      name = in.name();
      in.require(name.equals(open.poll()));
      in.skipSpace();
      in.require(in.skip(">"));
      return END_ELEMENT;
    }
    return in.skip("<") ? readStart() : readText();
  }

  private void skipDoctype() throws TXMLStreamException {
    for (char c = in.take(); c != '>'; c = in.take()) {
      if (c == '[' || c == '"' || c == '\'') {
        in.upTo(c == '[' ? "]" : String.valueOf(c));
      }
    }
  }

  private int readStart() throws TXMLStreamException {
    in.require((!sawRoot || !open.isEmpty()) && open.size() < mostDepth);
    sawRoot = true;
    name = in.name();
    open.push(name);
    readAttributes("/");
    closesItself = in.skip("/");
    in.require(in.skip(">"));
    return START_ELEMENT;
  }

  private void readAttributes(String end) throws TXMLStreamException {
    attributes.clear();
    while (in.skipSpace() && !in.isAt(">") && !in.isAt(end)) {
      String key = in.name();
      in.skipSpace();
      in.require(in.skip("="));
      in.skipSpace();
      in.require(attributes.put(key, readValue()) == null);
    }
  }

  private String readValue() throws TXMLStreamException {
    char quote = in.take();
    in.require(quote == '"' || quote == '\'');
    StringBuilder value = new StringBuilder();
    for (char c = in.take(); c != quote; c = in.take()) {
      String part = c == '&' ? in.reference() : c < ' ' ? " " : String.valueOf(c);
      in.require(part != null && c != '<');
      value.append(part);
    }
    return value.toString();
  }

  private int readText() throws TXMLStreamException {
    in.require(!open.isEmpty());
    if (in.skip("&")) {
      String meaning = in.reference();
      text = Objects.requireNonNullElse(meaning, "");
      return meaning == null ? ENTITY_REFERENCE : CHARACTERS;
    }
    StringBuilder run = new StringBuilder();
    while (!in.isAt("<") && !in.isAt("&")) {
      in.require(!in.isAt("]]>"));
      run.append(in.take());
    }
    text = run.toString();
    return CHARACTERS;
  }

  public boolean hasName() {
    return event == START_ELEMENT || event == END_ELEMENT;
  }

  public boolean isStartElement() {
    return event == START_ELEMENT;
  }

  public boolean isCharacters() {
    return event == CHARACTERS;
  }

  public String getLocalName() {
    return name;
  }

  public String getText() {
    return text;
  }

  public @Nullable String getAttributeValue(@Nullable String namespace, String key) {
    return attributes.get(key);
  }

  public TLocation getLocation() {
    int line = in.line();
    return () -> line;
  }
}
