package cabinet.web.jdk.java.text;

import org.teavm.jso.JSBody;

/** Unicode normalisation, by the browser. */
public final class TNormalizer {
  public enum Form {
    NFD,
    NFC,
    NFKD,
    NFKC
  }

  private TNormalizer() {}

  public static String normalize(CharSequence text, Form form) {
    return normalized(text.toString(), form.name());
  }

  @JSBody(
      params = {"text", "form"},
      script = "return text.normalize(form);")
  private static native String normalized(String text, String form);
}
