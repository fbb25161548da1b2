package cabinet.serve.store;

import cabinet.api.BadInput;
import cabinet.engine.run.Launch;
import cabinet.match.Match;
import cabinet.match.profile.Storage;
import cabinet.match.profile.StoredFile;
import cabinet.match.profile.Warnings;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** A shared game on disk: what is played, who sits where, its codes and its saved run. */
public final class StoredGame {
  private static final String FIELD = "game";
  private static final String FILE = "game.json";
  private static final String OPTION = "option.";
  private static final String CODE = "code.";

  private final String id;
  private final Storage storage;
  private final Codes codes;
  private final StoredFile file;
  private final Map<String, String> fields;

  StoredGame(String id, Storage storage, Codes codes, Warnings owner) {
    this.id = id;
    this.storage = storage;
    this.codes = codes;
    file = new StoredFile(storage, FILE, owner);
    fields = new TreeMap<>(file.read(FIELD));
  }

  /**
   * Stores a new game, with a code for onlookers and for every seat but the first, which is that of
   * whoever invites the others.
   *
   * @throws BadInput if it cannot be stored
   */
  public void create(Launch launch, int seats) {
    fields.put("activity", launch.info().id());
    fields.put("title", launch.info().title());
    launch.options().forEach((name, value) -> fields.put(OPTION + name, value));
    fields.put(CODE + Match.ONLOOKER, codes.issue(new Pass.Invitation(id, Match.ONLOOKER)));
    for (int seat = 2; seat <= seats; seat++) {
      fields.put(CODE + seat, codes.issue(new Pass.Invitation(id, seat)));
    }
    if (!file.write(FIELD, fields)) {
      throw ServerStore.full();
    }
  }

  public String id() {
    return id;
  }

  public boolean exists() {
    return !activity().isEmpty();
  }

  public Storage storage() {
    return storage;
  }

  public String activity() {
    return fields.getOrDefault("activity", "");
  }

  public String title() {
    return fields.getOrDefault("title", "");
  }

  public Map<String, String> options() {
    Map<String, String> options = new LinkedHashMap<>();
    fields.forEach(
        (name, value) -> {
          if (name.startsWith(OPTION)) {
            options.put(name.substring(OPTION.length()), value);
          }
        });
    return options;
  }

  /** Returns the code of a seat or of the onlookers, which is empty for the first seat. */
  public String code(int seat) {
    return fields.getOrDefault(CODE + seat, "");
  }

  /** Returns the name of whoever last had a seat, which is empty if nobody has yet. */
  public String player(int seat) {
    return fields.getOrDefault("player." + seat, "");
  }

  public void player(int seat, String name) {
    if (!name.equals(fields.put("player." + seat, name))) {
      file.write(FIELD, fields);
    }
  }

  /** Revokes its codes, and deletes its files. Its records stay. */
  public void delete() throws IOException {
    for (Map.Entry<String, String> field : fields.entrySet()) {
      if (field.getKey().startsWith(CODE)) {
        codes.revoke(field.getValue());
      }
    }
    fields.clear();
    deleteAll("");
  }

  private void deleteAll(String name) throws IOException {
    for (String inside : storage.list(name)) {
      deleteAll(name.isEmpty() ? inside : name + "/" + inside);
    }
    storage.delete(name);
  }
}
