package cabinet.host.cli;

import cabinet.api.render.Input;
import cabinet.api.render.Surroundings;
import cabinet.system.os.Streams;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;

/** What a renderer is given of this process. Input is dropped, unless a subclass takes it. */
class ProcessSurroundings implements Surroundings {
  private final Streams streams;
  private final Map<String, String> environment;
  private final Path cache;

  ProcessSurroundings(Wiring wiring) {
    streams = wiring.streams();
    environment = wiring.environment();
    cache = wiring.folders().cache();
  }

  @Override
  public InputStream in() {
    return streams.in();
  }

  @Override
  public OutputStream out() {
    return streams.out();
  }

  @Override
  public Map<String, String> environment() {
    return environment;
  }

  @Override
  public boolean isTerminal() {
    return streams.areTerminal();
  }

  @Override
  public Path cache() {
    return cache;
  }

  @Override
  public void send(Input input) {}
}
