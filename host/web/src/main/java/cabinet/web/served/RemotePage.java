package cabinet.web.served;

import cabinet.api.media.Sound;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.engine.remote.ServerMessageReader;
import cabinet.web.display.Dom;
import cabinet.web.display.PageDisplay;
import cabinet.web.display.WebSound;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/** Where a served page starts. It shows what the server sends, and sends what the person does. */
public final class RemotePage
    implements PageDisplay.Owner, Connection.Listener, ServerMessageReader.Listener {
  private final Connection connection = new Connection(this);
  private final Notices notices = new Notices(this::connectAgain);
  private final WebSound speaker = new WebSound();
  private final PageDisplay display = new PageDisplay(this);
  private ServerMessageReader reader = new ServerMessageReader(this);

  /** What waits to be sent. It is null from the end of a connection until the next one's frame. */
  private @Nullable Outbox outbox;

  private boolean hasPlayed;
  private int timer;

  private RemotePage() {}

  public static void start() {
    new RemotePage().connection.open();
  }

  private void connectAgain() {
    notices.waiting("Connecting…");
    connection.open();
  }

  @Override
  public void opened() {
    reader = new ServerMessageReader(this);
  }

  @Override
  public void received(byte[] message) {
    try {
      reader.read(message);
    } catch (IOException e) {
      // A server that was upgraded while this page was open may write in another form.
      goodbye("This page cannot read what the server sent (" + e.getMessage() + "). Reload it.");
    }
  }

  @Override
  public void lost() {
    stop();
    notices.waiting(
        hasPlayed
            ? "The connection was lost.\nConnecting again…"
            : "The server does not answer.\nTrying again…");
  }

  private void stop() {
    outbox = null;
    speaker.loop(Sound.SILENCE);
  }

  @Override
  public void frameArrived() {
    if (outbox == null) {
      outbox = new Outbox(connection::send);
      hasPlayed = true;
      connection.provedGood();
      notices.playing();
      display.forgetColumns();
      flush();
    }
    display.invalidate();
  }

  @Override
  public void sound(Sound sound, boolean loops) {
    if (loops) {
      speaker.loop(sound);
    } else {
      speaker.play(sound);
    }
  }

  @Override
  public void download(String name, byte[] content) {
    Dom.download(content, name);
  }

  @Override
  public void copy(String text) {
    notices.copy(text);
  }

  @Override
  public void goodbye(String reason) {
    connection.close();
    stop();
    notices.goodbye(reason);
  }

  @Override
  public void take(Input input) {
    if (outbox != null) {
      outbox.add(input);
      flush();
    }
  }

  @Override
  public @Nullable Frame nextFrame() {
    Frame frame = reader.takeFrame();
    if (frame != null && outbox != null) {
      outbox.shown(frame.scene(), reader.followsPointer());
      flush();
    }
    return frame;
  }

  private void flush() {
    Window.clearTimeout(timer);
    if (outbox == null) {
      return;
    } else if (display.isTouch()) {
      outbox.touched();
    }
    if (outbox.flush(Performance.now())) {
      timer = Window.setTimeout(this::flush, Outbox.GAP_MILLIS);
    }
  }

  @Override
  public Map<String, String> buttons() {
    return reader.buttons();
  }
}
