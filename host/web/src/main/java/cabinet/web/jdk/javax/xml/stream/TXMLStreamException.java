package cabinet.web.jdk.javax.xml.stream;

/** A document is not well-formed. */
public class TXMLStreamException extends Exception {
  private static final long serialVersionUID = 1;

  private final int line;

  TXMLStreamException(int line) {
    super("the XML is malformed at line " + line);
    this.line = line;
  }

  public TLocation getLocation() {
    return () -> line;
  }
}
