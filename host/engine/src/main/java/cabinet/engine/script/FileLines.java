package cabinet.engine.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.BadInput;
import cabinet.engine.facts.Json;
import cabinet.engine.facts.JsonReader;
import cabinet.engine.run.FileEvent;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;

/** The JSON object on a recording's {@code @file} line. */
final class FileLines {
  private FileLines() {}

  static String write(FileEvent event) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("name", event.name());
    byte[] content = event.content();
    String error = event.error();
    if (error != null) {
      fields.put("error", error);
    } else if (content == null) {
      fields.put("written", true);
    } else if (isText(content)) {
      fields.put("text", new String(content, UTF_8));
    } else {
      fields.put("base64", Base64.getEncoder().encodeToString(content));
    }
    return Json.write(fields);
  }

  static FileEvent read(String json) {
    if (JsonReader.read(json) instanceof Map<?, ?> fields
        && fields.get("name") instanceof String name) {
      if (fields.get("error") instanceof String error) {
        return new FileEvent(name, null, error);
      } else if (fields.get("text") instanceof String text) {
        return new FileEvent(name, text.getBytes(UTF_8), null);
      } else if (fields.get("base64") instanceof String base64) {
        try {
          return new FileEvent(name, Base64.getDecoder().decode(base64), null);
        } catch (IllegalArgumentException e) {
          throw new BadInput("the content of " + name + " is damaged");
        }
      } else if (fields.containsKey("written")) {
        return new FileEvent(name, null, null);
      }
    }
    throw new BadInput("@file needs a name, and one of text, base64, error or written");
  }

  /** Text is UTF-8 with so few control characters that escaping them cannot make it huge. */
  private static boolean isText(byte[] content) {
    int controls = 0;
    for (byte b : content) {
      controls += b >= 0 && b < ' ' && b != '\n' ? 1 : 0;
    }
    return controls <= 100 + content.length / 8
        && Arrays.equals(content, new String(content, UTF_8).getBytes(UTF_8));
  }
}
