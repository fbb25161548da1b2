package cabinet.tools.check;

import cabinet.engine.facts.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The seed and the given options of one game. */
record GameSetup(long seed, Map<String, String> options) {
  /** Returns a whole script that starts so, with runs of one line written as {@code repeat}. */
  List<String> script(List<String> lines) {
    List<String> script = new ArrayList<>(List.of("@seed " + seed));
    options.forEach(
        (name, value) ->
            script.add(
                "@option " + name + " " + (value.matches("\\w+") ? value : Json.write(value))));
    int from = 0;
    for (int to = 1; to <= lines.size(); to++) {
      if (to == lines.size() || !lines.get(to).equals(lines.get(from))) {
        script.add((to - from > 1 ? "repeat " + (to - from) + " " : "") + lines.get(from));
        from = to;
      }
    }
    return script;
  }
}
