package cabinet.e2e.window;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Installed;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** A private X server, with a hand on its keyboard and mouse and an eye on its screen. */
final class Desk {
  static final int WIDTH = 2000;
  static final int HEIGHT = 1400;

  private static final long PATIENCE_SECONDS = 40;

  private final Process server;
  private final String number;
  private final Path screen;

  Desk(Path folder) throws IOException {
    Installed.require("Xvfb");
    Installed.require("xdotool");
    screen = folder.resolve("Xvfb_screen0");
    Path log = folder.resolve("xvfb.log");
    List<String> command = new ArrayList<>(List.of("Xvfb", "-fbdir", folder.toString()));
    String options =
        "-displayfd 1 -nolisten tcp -noreset -screen 0 " + WIDTH + "x" + HEIGHT + "x24";
    command.addAll(List.of(options.split(" ", -1)));
    server = new ProcessBuilder(command).redirectError(log.toFile()).start();
    number = server.inputReader().readLine();
    assertThat(number).as("Xvfb's display; it said: %s", Files.readString(log)).isNotNull();
  }

  /** Tries until a value passes, and fails with the last one if none does in time. */
  static <T> T await(String what, Callable<T> look, Predicate<T> passes) throws Exception {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    T seen = look.call();
    while (!passes.test(seen)) {
      assertThat(end - System.nanoTime())
          .as("time left for %s; last saw: %s", what, seen)
          .isPositive();
      Thread.sleep(25);
      seen = look.call();
    }
    return seen;
  }

  String display() {
    return ":" + number;
  }

  /** Runs xdotool with words that spaces separate, and returns what it prints. */
  String xdotool(String words) throws Exception {
    ProcessBuilder command = new ProcessBuilder(("xdotool " + words).split(" ", -1));
    command.environment().put("DISPLAY", display());
    command.environment().put("LC_ALL", "C.UTF-8");
    Process process = command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
      process.destroyForcibly();
      throw new AssertionError("xdotool " + words + " never ended");
    }
    return new String(process.getInputStream().readAllBytes(), UTF_8).strip();
  }

  /** Returns the screen's pixels as RGB, row by row. They are the end of Xvfb's file. */
  int[] pixels() throws IOException {
    byte[] file = Files.readAllBytes(screen);
    int[] pixels = new int[WIDTH * HEIGHT];
    ByteBuffer.wrap(file, file.length - 4 * pixels.length, 4 * pixels.length)
        .order(ByteOrder.nativeOrder())
        .asIntBuffer()
        .get(pixels);
    Arrays.setAll(pixels, i -> pixels[i] & 0xFFFFFF);
    return pixels;
  }

  /** Asks a window to close as a window manager does, which xdotool cannot. */
  void pressCloseButton(int window) throws IOException {
    try (SocketChannel x =
        SocketChannel.open(UnixDomainSocketAddress.of("/tmp/.X11-unix/X" + number))) {
      x.write(ByteBuffer.allocate(12).put(0, (byte) 'B').putShort(2, (short) 11));
      read(x, 4 * Short.toUnsignedInt(read(x, 8).getShort(6)));
      int protocols = atom(x, "WM_PROTOCOLS");
      int delete = atom(x, "WM_DELETE_WINDOW");
      byte sendEvent = 25;
      byte clientMessage = 33;
      ByteBuffer request = ByteBuffer.allocate(44).put(0, sendEvent).putShort(2, (short) 11);
      request.putInt(4, window).put(12, clientMessage).put(13, (byte) Integer.SIZE);
      x.write(request.putInt(16, window).putInt(20, protocols).putInt(24, delete));
      // Any reply shows that the server has dealt with the event.
      atom(x, "WM_PROTOCOLS");
    }
  }

  /** The name's length must be a multiple of four. */
  private static int atom(SocketChannel x, String name) throws IOException {
    byte internAtom = 16;
    ByteBuffer request = ByteBuffer.allocate(8 + name.length()).put(0, internAtom);
    request.putShort(2, (short) (request.capacity() / 4)).putShort(4, (short) name.length());
    x.write(request.put(8, name.getBytes(ISO_8859_1)));
    return read(x, 32).getInt(8);
  }

  private static ByteBuffer read(SocketChannel x, int length) throws IOException {
    return ByteBuffer.wrap(Channels.newInputStream(x).readNBytes(length));
  }

  void stop() throws InterruptedException {
    server.destroy();
    server.waitFor();
  }
}
