package cabinet.match.profile;

import cabinet.api.BadInput;
import cabinet.engine.facts.JsonReader;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON object of ours with a {@code format} version. Whatever is amiss is a BadInput. */
final class StoredObject {
  private final Map<?, ?> fields;

  StoredObject(String json, int newestFormat) {
    if (!(JsonReader.read(json) instanceof Map<?, ?> map)) {
      throw new BadInput("it is not a JSON object");
    }
    fields = map;
    if (get("format", BigDecimal.class).doubleValue() > newestFormat) {
      throw new BadInput("it is from a newer Cabinet");
    }
  }

  boolean has(String name) {
    return fields.containsKey(name);
  }

  <T> T get(String name, Class<T> type) {
    return checked(name, fields.get(name), type);
  }

  <T> Map<String, T> map(String name, Class<T> type) {
    Map<String, T> map = new LinkedHashMap<>();
    Map<?, ?> stored = get(name, Map.class);
    for (Map.Entry<?, ?> entry : stored.entrySet()) {
      map.put(String.valueOf(entry.getKey()), checked(name, entry.getValue(), type));
    }
    return map;
  }

  Map<String, String> texts(String name) {
    return map(name, String.class);
  }

  private static <T> T checked(String name, @Nullable Object value, Class<T> type) {
    if (value == null || !type.isInstance(value)) {
      throw new BadInput("its '" + name + "' is missing or damaged");
    }
    return type.cast(value);
  }
}
