package cabinet.console;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Display;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.scene.Canvas;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class RemoteDisplayTest {
  private final ThreadGroup threads = new ThreadGroup("displays");
  private final List<AutoCloseable> opened = new ArrayList<>();

  @AfterEach
  void close() throws Exception {
    for (AutoCloseable each : opened) {
      each.close();
    }
  }

  @Test
  void aFrameIsOneWriteInUtf8AndTheClientsColours() throws Exception {
    RemoteClient client = new RemoteClient(100, 30);
    open(client, "Zoë");
    assertThat(client.received.take()).contains("?1049h");
    assertThat(client.received.take())
        .contains("\033]2;Zoë\033\\", "48;5;", "\033[30;1H")
        .doesNotContain("\033[31;1H");
  }

  @Test
  void keysThatWouldBeSignalsAreKeysEvenWhenTypedAhead() throws Exception {
    RemoteClient client = new RemoteClient(80, 24);
    client.type("\032\003\023é\r\033[A\033");
    open(client, "Keys");
    for (String key : List.of("ctrl-z", "ctrl-c", "ctrl-s", "é", "enter", "up", "esc")) {
      assertThat(((Input.KeyDown) client.inputs.take()).key()).isEqualTo(key);
    }
    assertThat(client.received.take()).startsWith("\033[22;2t");
    client.hangUp();
    assertThat(client.inputs.take()).isEqualTo(Input.Notice.CLOSED);
  }

  @Test
  void theMouseAndALongPasteArrive() throws Exception {
    RemoteClient client = new RemoteClient(80, 24);
    open(client, "Mouse");
    client.await("Mouse");
    String text = "línea de texto\n".repeat(3000);
    client.type("\033[<0;3;3M\033[200~" + text + "\033[201~");
    assertThat(((Input.Pointer) client.inputs.take()).gesture()).isEqualTo(Input.Gesture.PRESS);
    assertThat(client.inputs.take()).isEqualTo(new Input.Paste(text));
  }

  @Test
  void aResizeRedrawsAndAHugeSizeIsClamped() throws Exception {
    RemoteClient client = new RemoteClient(0, -5);
    open(client, "Size");
    assertThat(client.await("Size")).contains("\033[24;1H").doesNotContain("\033[25;1H");
    client.resize(Integer.MAX_VALUE, Integer.MAX_VALUE);
    assertThat(client.await("\033[100;1H")).doesNotContain("\033[101;1H").hasSizeLessThan(40_000);
  }

  @Test
  void aTitleCarriesNoEscapeSequence() throws Exception {
    RemoteClient client = new RemoteClient(80, 24);
    open(client, "a\007b\033]52;c;x\u009Cd\n" + "e".repeat(500));
    assertThat(client.await("\033]2;"))
        .startsWith("\033]2;a?b?]52;c;x?d " + "e".repeat(65) + "…\033\\")
        .doesNotContain("\007", "\u009C", "\033]52");
  }

  @Test
  void manyAreOpenAtOnceAndEachIsRestoredAndLeavesNoThread() throws Exception {
    List<RemoteClient> clients = new ArrayList<>();
    List<Display> displays = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      clients.add(new RemoteClient(40, 10));
      displays.add(open(clients.get(i), "Seat " + i + "."));
    }
    for (int i = 0; i < clients.size(); i++) {
      RemoteClient client = clients.get(i);
      client.await("Seat " + i + ".");
      displays.get(i).close();
      assertThat(client.received).last().asString().contains("?1049l", "?1003l", "\033[23;2t");
      client.resize(50, 20);
    }
    awaitNoThreads();
    assertThat(clients).allMatch(client -> client.inputs.isEmpty() && !client.outputClosed);
  }

  @ParameterizedTest
  @ValueSource(strings = {"the modes", "a frame", "the restore"})
  void closingGivesUpOnAClientThatDoesNotRead(String unread) throws Exception {
    RemoteClient client = new RemoteClient(80, 24);
    client.reads = !unread.equals("the modes");
    Display display = open(client, "First");
    if (client.reads) {
      client.await("First");
      client.reads = false;
    }
    if (!unread.equals("the restore")) {
      display.show(frame("Second"));
      client.blocked.await();
    }
    inGroup(
        () -> {
          display.close();
          return display;
        });
    awaitNoThreads();
    assertThat(client.blocked.getCount()).isZero();
    assertThat(client.inputs).isEmpty();
  }

  private Display open(RemoteClient client, String title) throws Exception {
    Display display = inGroup(() -> new ConsoleRenderer().open(client));
    opened.add(display);
    opened.add(client);
    display.show(frame(title));
    return display;
  }

  /** Threads join the group of the thread that starts them, so these can be counted. */
  private Display inGroup(Callable<Display> work) throws Exception {
    FutureTask<Display> task = new FutureTask<>(work);
    new Thread(threads, task).start();
    return task.get();
  }

  private void awaitNoThreads() throws InterruptedException {
    while (threads.activeCount() > 0) {
      Thread.sleep(10);
    }
  }

  private static Frame frame(String title) {
    return Frame.of(title, new Canvas().scene()).build();
  }
}
