package cabinet.console.input;

/**
 * The numeric parameters of an escape sequence. Fields are separated by {@code ;}, and their parts
 * by {@code :}.
 */
final class SequenceParameters {
  private static final int MOST_DIGITS = 8;

  private final String[] fields;

  SequenceParameters(String text) {
    fields = text.split(";", -1);
  }

  static boolean isNumber(CharSequence text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return text.length() > 0 && text.length() <= MOST_DIGITS;
  }

  /** Returns a part of a field: {@code absent} if it is left out, and -1 if it is no number. */
  int get(int field, int part, int absent) {
    String[] parts = field < fields.length ? fields[field].split(":", -1) : new String[0];
    if (part >= parts.length || parts[part].isEmpty()) {
      return absent;
    }
    return isNumber(parts[part]) ? Integer.parseInt(parts[part]) : -1;
  }
}
