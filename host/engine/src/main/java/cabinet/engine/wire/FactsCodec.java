package cabinet.engine.wire;

import cabinet.engine.facts.FactSheet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Facts on the wire. Unlike JSON it keeps NaN, and keeps whole numbers apart from doubles. */
final class FactsCodec {
  private static final int DEEPEST = 200;

  private enum Type {
    NULL,
    BOOLEAN,
    LONG,
    DOUBLE,
    STRING,
    LIST,
    MAP
  }

  private FactsCodec() {}

  static void write(@Nullable Object value, WireWriter out) {
    if (value instanceof Boolean flag) {
      out.constant(Type.BOOLEAN).flag(flag);
    } else if (value instanceof Long number) {
      out.constant(Type.LONG).number(number);
    } else if (value instanceof Double number) {
      out.constant(Type.DOUBLE).decimal(number);
    } else if (value instanceof String text) {
      out.constant(Type.STRING).text(text);
    } else if (value instanceof List<?> list) {
      out.constant(Type.LIST).number(list.size());
      for (Object item : list) {
        write(item, out);
      }
    } else if (value instanceof Map<?, ?> map) {
      out.constant(Type.MAP).number(map.size());
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        write(entry.getValue(), out.text(String.valueOf(entry.getKey())));
      }
    } else {
      out.constant(Type.NULL);
    }
  }

  static FactSheet read(WireReader in) throws IOException {
    if (!(read(in, 0) instanceof Map<?, ?> values)) {
      throw WireReader.malformed("facts that have no names");
    }
    FactSheet facts = new FactSheet();
    for (Map.Entry<?, ?> fact : values.entrySet()) {
      facts.put(String.valueOf(fact.getKey()), fact.getValue());
    }
    return facts;
  }

  private static @Nullable Object read(WireReader in, int depth) throws IOException {
    if (depth > DEEPEST) {
      throw WireReader.malformed("facts that nest more than " + DEEPEST + " deep");
    }
    return switch (in.constant(Type.values())) {
      case NULL -> null;
      case BOOLEAN -> in.flag();
      case LONG -> in.number();
      case DOUBLE -> in.decimal();
      case STRING -> in.text();
      case LIST -> {
        List<@Nullable Object> list = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
          list.add(read(in, depth + 1));
        }
        yield list;
      }
      case MAP -> {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        for (int left = in.count(); left > 0; left--) {
          map.put(in.text(), read(in, depth + 1));
        }
        yield map;
      }
    };
  }
}
