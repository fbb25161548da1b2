package cabinet.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.engine.facts.JsonReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What {@code cabinet list --json} printed. */
record Listing(Map<?, ?> json) {
  static Listing of(Product.Result result) {
    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.err()).isEmpty();
    return new Listing((Map<?, ?>) JsonReader.read(result.out().strip()));
  }

  /** Returns one field of each row of a section. */
  List<String> all(String section, String field) {
    return rows(section).map(row -> (String) row.get(field)).toList();
  }

  /** Returns a field of an activity. */
  String activity(String id, String field) {
    assertThat(all("activities", "id")).as("%s", json.get("problems")).contains(id);
    return all("activities", field).get(all("activities", "id").indexOf(id));
  }

  List<String> problemsOf(Path file) {
    return rows("problems")
        .filter(row -> row.get("file").equals(file.toString()))
        .map(row -> (String) row.get("reason"))
        .toList();
  }

  private Stream<Map<?, ?>> rows(String section) {
    return ((List<?>) json.get(section)).stream().map(row -> (Map<?, ?>) row);
  }
}
