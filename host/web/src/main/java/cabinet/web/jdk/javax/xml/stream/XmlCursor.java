package cabinet.web.jdk.javax.xml.stream;

import org.jspecify.annotations.Nullable;

/** A place in XML text, which counts lines and refuses the characters that XML does. */
final class XmlCursor {
  private final String text;
  private int at;
  private int line = 1;

  XmlCursor(String text) {
    this.text = text.replace("\r\n", "\n").replace('\r', '\n');
  }

  int line() {
    return line;
  }

  boolean isAtEnd() {
    return at == text.length();
  }

  boolean isAt(String next) {
    return text.startsWith(next, at);
  }

  void require(boolean holds) throws TXMLStreamException {
    if (!holds) {
      throw new TXMLStreamException(line);
    }
  }

  char take() throws TXMLStreamException {
    require(!isAtEnd() && isAllowed(text.charAt(at)));
    line += text.charAt(at) == '\n' ? 1 : 0;
    return text.charAt(at++);
  }

  private static boolean isAllowed(int c) {
    return c < ' ' ? c == '\t' || c == '\n' || c == '\r' : c != 0xFFFE && c != 0xFFFF;
  }

  /** Passes over some text with no line ending in it, if that is next. */
  boolean skip(String next) {
    boolean found = isAt(next);
    at += found ? next.length() : 0;
    return found;
  }

  boolean skipSpace() throws TXMLStreamException {
    int start = at;
    while (isAt(" ") || isAt("\t") || isAt("\n")) {
      take();
    }
    return at > start;
  }

  /** Returns the text before a mark, and passes over both. */
  String upTo(String mark) throws TXMLStreamException {
    int start = at;
    while (!skip(mark)) {
      take();
    }
    return text.substring(start, at - mark.length());
  }

  String name() throws TXMLStreamException {
    int start = at;
    while (!isAtEnd() && isInName(text.charAt(at), at == start)) {
      at++;
    }
    require(at > start);
    return text.substring(start, at);
  }

  private static boolean isInName(char c, boolean isFirst) {
    return Character.isLetter(c)
        || c == '_'
        || c == ':'
        || (!isFirst && (Character.isDigit(c) || c == '-' || c == '.'));
  }

  /** Reads what follows an ampersand, and returns its text, or null if XML does not define it. */
  @Nullable String reference() throws TXMLStreamException {
    if (skip("#")) {
      int radix = skip("x") ? 16 : 10;
      int code = 0;
      do {
        int digit = Character.digit(take(), radix);
        code = code * radix + digit;
        require(digit >= 0 && code <= Character.MAX_CODE_POINT);
      } while (!skip(";"));
      require(isAllowed(code) && (code < 0xD800 || code > 0xDFFF));
      return Character.toString(code);
    }
    String name = name();
    require(skip(";"));
    return switch (name) {
      case "amp" -> "&";
      case "lt" -> "<";
      case "gt" -> ">";
      case "quot" -> "\"";
      case "apos" -> "'";
      default -> null;
    };
  }
}
