package cabinet.match.profile;

import cabinet.api.BadInput;
import cabinet.api.TextFiles;
import cabinet.engine.facts.Json;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;

/** One small JSON object of ours in the storage, which is replaced whole. */
public final class StoredFile {
  private static final int FORMAT = 1;
  private static final int LARGEST = 1 << 20;

  private final Archive archive;
  private final String name;

  public StoredFile(Storage storage, String name, Warnings warnings) {
    this(new Archive(storage, warnings), name);
  }

  StoredFile(Archive archive, String name) {
    this.archive = archive;
    this.name = name;
  }

  /**
   * Returns the texts under one of its fields, which are none if there is no file. A file that
   * cannot be used is set aside.
   */
  public Map<String, String> read(String field) {
    if (archive.storage.exists(name)) {
      try (InputStream in = archive.storage.open(name)) {
        return new StoredObject(TextFiles.decode(in.readNBytes(LARGEST)), FORMAT).texts(field);
      } catch (BadInput | IOException e) {
        setAside(String.valueOf(e.getMessage()));
      }
    }
    return Map.of();
  }

  void setAside(String why) {
    archive.setAside(name, archive.storage.locate(name) + " cannot be used: " + why);
  }

  /** Returns whether the file was written. If not, the person has been warned. */
  public boolean write(String field, Map<String, String> texts) {
    Map<String, Object> fields = new LinkedHashMap<>(Map.of("format", FORMAT));
    fields.put(field, texts);
    try {
      archive.storage.write(name, out -> out.append(Json.write(fields)));
      return true;
    } catch (IOException e) {
      archive.cannotWrite(e);
      return false;
    }
  }
}
