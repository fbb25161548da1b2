package cabinet.serve.store;

import cabinet.api.BadInput;
import cabinet.match.profile.Storage;
import cabinet.match.profile.StoredFile;
import cabinet.match.profile.Warnings;
import cabinet.serve.limits.ServerLimits;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** One visitor's name, whereabouts and storage. */
public final class Visitor {
  private static final String FIELD = "visitor";

  /** One visitor may be in two rooms at once, with one of these in each. */
  private static final Object CHANGING = new Object();

  private final String id;
  private final Storage storage;
  private final Codes codes;
  private final StoredFile file;

  Visitor(String id, Storage storage, Codes codes, Warnings owner) {
    this.id = id;
    this.storage = storage;
    this.codes = codes;
    file = new StoredFile(storage, "visitor.json", owner);
  }

  public String id() {
    return id;
  }

  public Storage storage() {
    return storage;
  }

  public String name() {
    String chosen = get("name");
    return chosen.isEmpty() ? "Guest " + (100 + Math.floorMod(id.hashCode(), 900)) : chosen;
  }

  /**
   * Changes the name.
   *
   * @throws BadInput if it is empty or too long, or has characters that do not show
   */
  public void rename(String typed) {
    String name = typed.strip();
    if (name.isEmpty() || name.codePointCount(0, name.length()) > ServerLimits.NAME_LENGTH) {
      throw new BadInput("A name has 1 to " + ServerLimits.NAME_LENGTH + " characters.");
    } else if (!name.matches("[\\p{L}\\p{M}\\p{N}\\p{P}\\p{S} ]+")) {
      throw new BadInput("A name has only letters, digits, signs and spaces.");
    } else if (!set("name", name)) {
      throw ServerStore.full();
    }
  }

  /**
   * Returns the code that opens the menu as this visitor, from any browser or terminal.
   *
   * @throws BadInput if it cannot be stored
   */
  public String personalCode() {
    String code = get("code");
    if (code.isEmpty()) {
      code = codes.issue(new Pass.Personal(id));
      set("code", code);
    }
    return code;
  }

  /** Returns the id of the activity that they were playing alone when last seen, or else "". */
  public String playing() {
    return get("playing");
  }

  public void playing(String activity) {
    set("playing", activity);
  }

  /** Returns the id of the shared game that they have invited others to, or else "". */
  public String sharedGame() {
    return get("sharedGame");
  }

  /**
   * Notes their shared game, or that they have none.
   *
   * @throws BadInput if a new one cannot be stored, since nothing else leads back to it
   */
  public void sharedGame(String game) {
    if (!set("sharedGame", game) && !game.isEmpty()) {
      throw ServerStore.full();
    }
  }

  /** Returns whether they were in that game when last seen. */
  public boolean isInSharedGame() {
    return !get("inSharedGame").isEmpty();
  }

  public void inSharedGame(boolean there) {
    set("inSharedGame", there ? "true" : "");
  }

  private String get(String name) {
    return file.read(FIELD).getOrDefault(name, "");
  }

  private boolean set(String name, String value) {
    synchronized (CHANGING) {
      Map<String, String> fields = new TreeMap<>(file.read(FIELD));
      String before = Objects.requireNonNullElse(fields.put(name, value), "");
      fields.values().removeIf(String::isEmpty);
      return before.equals(value) || file.write(FIELD, fields);
    }
  }
}
