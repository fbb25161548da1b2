package cabinet.web.jdk.javax.xml.stream;

import java.io.IOException;
import java.io.Reader;

/** Makes readers that know no DTDs, entities or namespaces, whatever properties are set. */
public final class TXMLInputFactory {
  private int mostDepth = Integer.MAX_VALUE;

  private TXMLInputFactory() {}

  public static TXMLInputFactory newDefaultFactory() {
    return new TXMLInputFactory();
  }

  public void setProperty(String name, Object value) {
    if (name.equals("jdk.xml.maxElementDepth")) {
      mostDepth = Integer.parseInt(value.toString());
    }
  }

  public TXMLStreamReader createXMLStreamReader(Reader reader) throws TXMLStreamException {
    StringBuilder text = new StringBuilder();
    char[] buffer = new char[8192];
    try {
      for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
        text.append(buffer, 0, count);
      }
    } catch (IOException e) {
      throw new TXMLStreamException(0);
    }
    return new TXMLStreamReader(text.toString(), mostDepth);
  }
}
