package cabinet.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.BadInput;
import cabinet.engine.run.FileEvent;
import cabinet.match.profile.ConsentNeeded;
import cabinet.match.profile.UserFiles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A person's files in a map. Replacing one that is there needs consent. */
public final class MemoryFiles implements UserFiles {
  public final Map<String, String> files = new HashMap<>();

  @Override
  public byte[] read(String name) {
    if (!exists(name)) {
      throw new BadInput(name + ": no such file");
    }
    return files.get(name).getBytes(UTF_8);
  }

  @Override
  public void write(Map<String, byte[]> written) {
    for (String name : written.keySet()) {
      if (exists(name)) {
        throw ConsentNeeded.refusal(
            name + " exists",
            new ConsentNeeded.Question(
                "Overwrite?",
                name,
                "Keep",
                "Replace",
                "Nothing was written.",
                () -> files.remove(name),
                null));
      }
      files.put(name, new String(written.get(name), UTF_8));
    }
  }

  @Override
  public String folder() {
    return "/";
  }

  @Override
  public UserFiles forRunIn(String folder) {
    return this;
  }

  @Override
  public String locate(String name) {
    return name;
  }

  @Override
  public boolean exists(String name) {
    return files.containsKey(name);
  }

  @Override
  public void recall(List<FileEvent> events) {}
}
