package sample;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import org.pf4j.Extension;
import org.pf4j.ExtensionPoint;

/** A PF4J extension that takes its id from its jar, so that one class makes many plugins. */
@Extension
public final class Pf4jGame implements Supplier<String>, ExtensionPoint {
  @Override
  public String get() {
    try (InputStream id = getClass().getResourceAsStream("/id")) {
      return new String(id.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
