package cabinet.e2e.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;

/** One start of the product at a desk, from its window appearing to its end. */
final class Sitting implements AutoCloseable {
  private static final String VISIBLE = "search --onlyvisible --maxdepth 1 --name .";

  private final Desk desk;
  private final Process process;
  private final Path output;
  private final String window;

  Sitting(Desk desk, ProcessBuilder command) throws Exception {
    this.desk = desk;
    output = Files.createTempFile(command.directory().toPath(), "output", ".txt");
    command.environment().put("DISPLAY", desk.display());
    Desk.await("an empty desk", () -> desk.xdotool(VISIBLE), String::isEmpty);
    // Away from the window, so that it gets no keys for merely being under the pointer.
    desk.xdotool("mousemove " + (Desk.WIDTH - 1) + " " + (Desk.HEIGHT - 1));
    process = command.redirectErrorStream(true).redirectOutput(output.toFile()).start();
    try {
      window = Desk.await("a window", this::findWindow, found -> !found.isEmpty());
      awaitKeyboard();
    } catch (Exception | AssertionError e) {
      process.destroyForcibly();
      throw e;
    }
  }

  private String findWindow() throws Exception {
    assertThat(process.isAlive()).as("it is running; it said: %s", output()).isTrue();
    return desk.xdotool(VISIBLE);
  }

  String output() throws IOException {
    return Files.readString(output);
  }

  void awaitTitle(String title) throws Exception {
    awaitTitle(title, title::equals);
  }

  String awaitTitle(String what, Predicate<String> passes) throws Exception {
    return Desk.await("the title " + what, () -> desk.xdotool("getwindowname " + window), passes);
  }

  void resize(int width, int height) throws Exception {
    desk.xdotool("windowmove " + window + " 0 0 windowsize " + window + " " + width + " " + height);
  }

  void loseFocus() throws Exception {
    desk.xdotool("windowfocus " + desk.xdotool("search --maxdepth 0 --name ^$"));
  }

  void regainFocus() throws Exception {
    desk.xdotool("mousemove --window " + window + " 4 4 click 1");
    awaitKeyboard();
  }

  /** AWT takes keys through a hidden child of the window, which is made after it. */
  private void awaitKeyboard() throws Exception {
    Desk.await(
        "the keyboard",
        () -> desk.xdotool("getwindowfocus -f"),
        id -> !id.isEmpty() && Long.parseLong(id) > Long.parseLong(window));
  }

  /** Waits until the pixels of a colour have bounds that pass, and returns those. */
  Rectangle awaitPatch(int rgb, Predicate<Rectangle> passes) throws Exception {
    return Desk.await("a patch of " + Integer.toHexString(rgb), () -> patch(rgb), passes);
  }

  private Rectangle patch(int rgb) throws IOException {
    int[] pixels = desk.pixels();
    Rectangle bounds = new Rectangle(0, 0, -1, -1);
    for (int i = 0; i < pixels.length; i++) {
      if (pixels[i] == rgb) {
        bounds.add(new Rectangle(i % Desk.WIDTH, i / Desk.WIDTH, 1, 1));
      }
    }
    return bounds;
  }

  void pressCloseButton() throws IOException {
    desk.pressCloseButton(Integer.parseInt(window));
  }

  void terminate() {
    process.destroy();
  }

  int awaitExit() throws Exception {
    Desk.await("the end", process::isAlive, alive -> !alive);
    return process.exitValue();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
