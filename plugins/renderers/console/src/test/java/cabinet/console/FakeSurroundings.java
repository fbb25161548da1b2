package cabinet.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.render.Input;
import cabinet.api.render.Surroundings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** Surroundings that keep what a renderer prints and sends. */
public final class FakeSurroundings implements Surroundings {
  public final BlockingQueue<Input> inputs = new LinkedBlockingQueue<>();
  public final Map<String, String> variables = new HashMap<>(Map.of("LANG", "C.UTF-8"));
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final InputStream in;
  private final boolean terminal;

  public FakeSurroundings(String typed, boolean terminal) {
    in = new ByteArrayInputStream(typed.getBytes(UTF_8));
    this.terminal = terminal;
  }

  public String printed() {
    return out.toString(UTF_8).replace(System.lineSeparator(), "\n");
  }

  @Override
  public InputStream in() {
    return in;
  }

  @Override
  public OutputStream out() {
    return out;
  }

  @Override
  public Map<String, String> environment() {
    return variables;
  }

  @Override
  public boolean isTerminal() {
    return terminal;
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
