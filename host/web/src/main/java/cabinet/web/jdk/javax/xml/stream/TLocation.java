package cabinet.web.jdk.javax.xml.stream;

/** A place in a document. */
public interface TLocation {
  int getLineNumber();
}
