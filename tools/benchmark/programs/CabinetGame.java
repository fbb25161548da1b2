package sample;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Context;
import cabinet.api.Info;
import cabinet.api.Session;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** An activity that takes its id from its jar, so that one class makes many plugins. */
public final class CabinetGame implements Activity {
  @Override
  public Info info() {
    try (InputStream id = getClass().getResourceAsStream("/id")) {
      return Info.titled(new String(id.readAllBytes())).summary("One of many.");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Session start(Context context) {
    throw new BadInput("this activity is only for listing");
  }
}
