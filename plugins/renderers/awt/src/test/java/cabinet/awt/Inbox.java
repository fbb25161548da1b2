package cabinet.awt;

import cabinet.api.render.Input;
import cabinet.api.render.Surroundings;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Surroundings that keep what a display sends. */
public record Inbox(Map<String, String> environment, List<Input> inputs) implements Surroundings {
  public Inbox() {
    this(Map.of(), new ArrayList<>());
  }

  @Override
  public InputStream in() {
    return InputStream.nullInputStream();
  }

  @Override
  public OutputStream out() {
    return OutputStream.nullOutputStream();
  }

  @Override
  public boolean isTerminal() {
    return false;
  }

  @Override
  public Path cache() {
    return Path.of("no-cache");
  }

  @Override
  public void send(Input input) {
    inputs.add(input);
  }
}
