package cabinet.engine.remote;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Control;
import cabinet.api.Dice;
import cabinet.api.media.Sound;
import cabinet.api.render.Frame;
import cabinet.api.render.Highlight;
import cabinet.api.render.Hint;
import cabinet.api.render.Menu;
import cabinet.api.render.Theme;
import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Card;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Effect;
import cabinet.engine.input.KeyMap;
import cabinet.engine.wire.SampleScenes;
import cabinet.engine.wire.WireReader;
import cabinet.engine.wire.WireWriter;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class ServerMessagesTest implements ServerMessageReader.Listener {
  private static final Box BOX = new Box(1, 2.5, 1 / 3.0, 4);

  private final ServerMessages server = new ServerMessages();
  private final ServerMessageReader page = new ServerMessageReader(this);
  private final List<Object> heard = new ArrayList<>();

  private static Frame.Builder plain() {
    return Frame.of("Plain", new Canvas().scene());
  }

  private static Frame full(Dice dice) {
    Card.Figure figure = new Card.Figure("Best", "" + dice.nextInt(99), Colour.GOOD);
    Menu.Row row = new Menu.Row("<b>", "‹ 2 ›", Colour.rgb(7), "row 1");
    return Frame.of("Full", SampleScenes.withoutGlyphs(dice))
        .corner("Seed " + dice.nextInt(3))
        .theme(dice.pick(List.of(Theme.LIGHT, Theme.CONTRAST)))
        .hints(List.of(new Hint("←→", "Move", ":move")))
        .menu(new Menu(Menu.Place.OVER, "Paused", "Text", List.of(row, row), dice.nextInt(3) - 1))
        .bannerButtons(List.of(Button.of("Again", ":again").selected(true)))
        .focus(new Highlight(BOX, null))
        .hover(new Highlight(null, "row 1"))
        .view(BOX)
        .typed("abc", 2)
        .message("Message")
        .announcements(List.of("One", "Two"))
        .effects(List.of(Effect.pop(BOX, Colour.RED)))
        .seekBar(new Frame.SeekBar(dice.nextDouble(), "0:12", ":seek"))
        .fullScreen(true)
        .posters(
            List.of(
                new Menu.Poster(SampleScenes.withoutGlyphs(dice).stage(), "Saved", 0.5),
                new Menu.Poster(null, "", -1)))
        .best(figure)
        .results(List.of(figure))
        .countdown(3)
        .build();
  }

  /** Returns every part of a frame, so that a new one cannot be forgotten here. */
  private static Map<String, Object> parts(Frame frame) throws ReflectiveOperationException {
    Map<String, Object> parts = new TreeMap<>();
    for (Method method : Frame.class.getDeclaredMethods()) {
      if (method.getModifiers() == Modifier.PUBLIC && method.getParameterCount() == 0) {
        parts.put(method.getName(), method.invoke(frame));
      }
    }
    return parts;
  }

  @Test
  void everyPartOfEachFrameArrives() throws Exception {
    Dice dice = new Dice(1);
    assertThat(parts(full(dice)).entrySet())
        .doesNotContainAnyElementsOf(parts(plain().build()).entrySet());
    for (int i = 0; i < 300; i++) {
      Frame frame = dice.nextInt(4) == 0 ? plain().corner("" + i).build() : full(dice);
      page.read(server.frame(frame, null));
      assertThat(parts(page.takeFrame())).isEqualTo(parts(frame));
    }
  }

  @Test
  void anUnchangedFrameIsSentOnlyForItsNewsAndSkippedNewsIsKept() throws IOException {
    Frame.Builder frame = Frame.of("Any", SampleScenes.scene(new Dice(1)));
    page.read(server.frame(frame.build(), null));
    assertThat(server.frame(frame.build(), null)).isEmpty();
    Effect pop = Effect.pop(BOX, Colour.RED);
    frame.effects(List.of(pop));
    page.read(server.frame(frame.build(), null));
    page.read(server.frame(frame.build(), null));
    page.read(server.frame(frame.effects(List.of()).announcements(List.of("A")).build(), null));
    assertThat(server.frame(frame.announcements(List.of()).build(), null)).isEmpty();
    Frame taken = page.takeFrame();
    assertThat(taken.scene()).isEqualTo(SampleScenes.withoutGlyphs(new Dice(1)));
    assertThat(taken.effects()).containsExactly(pop, pop);
    assertThat(taken.announcements()).containsExactly("A");
    assertThat(page.takeFrame()).isNull();
  }

  @Test
  void whatIsStillInUseOutlivesItsGenerationAndTheRestIsForgotten() throws IOException {
    List<Integer> sizes = new ArrayList<>();
    for (int i = 0; i <= 300; i++) {
      Dice dice = new Dice(i % 300);
      Canvas canvas = new Canvas();
      canvas.add(Bitmap.of(BOX, List.of(noise(new Dice(-1)), noise(dice)), Map.of()));
      byte[] message = server.frame(Frame.of("Any", canvas.scene()).build(), null);
      page.read(message);
      assertThat(page.takeFrame().scene()).isEqualTo(canvas.scene());
      sizes.add(message.length);
    }
    assertThat(sizes.subList(1, sizes.size())).allMatch(size -> size > 1500 && size < 2200);
  }

  private static String noise(Dice dice) {
    StringBuilder row = new StringBuilder();
    while (row.length() < 2000) {
      row.append((char) ('0' + dice.nextInt(64)));
    }
    return row.toString();
  }

  @Test
  void aDifferenceRestoresAnyBytes() throws IOException {
    Dice dice = new Dice(2);
    byte[] old = new byte[0];
    for (int round = 0; round < 2000; round++) {
      byte[] next = Arrays.copyOf(old, dice.nextInt(round % 9 == 0 ? 8 : 400));
      for (int edits = next.length == 0 ? 0 : dice.nextInt(40); edits > 0; edits--) {
        next[dice.nextInt(next.length)] = (byte) (dice.nextInt(3) * 100);
      }
      WireWriter out = new WireWriter();
      Delta.write(old, next, out);
      WireReader in = new WireReader(out.toBytes());
      assertThat(Delta.read(old, in)).isEqualTo(next);
      assertThat(in.isAtEnd()).isTrue();
      old = next;
    }
  }

  @Test
  void buttonsSoundsFilesAndWordsArrive() throws IOException {
    List<Control> controls =
        List.of(Control.of("drop", "Drop", "space"), Control.of("aim", "Aim").followingPointer());
    page.read(server.frame(plain().build(), new KeyMap(controls, Map.of(), false)));
    assertThat(page.buttons())
        .containsExactly(Map.entry("space", "Drop"), Map.entry("esc", "Menu"));
    assertThat(page.followsPointer()).isTrue();
    page.read(server.frame(plain().build(), null));
    assertThat(page.followsPointer()).isFalse();
    assertThat(page.buttons()).isEmpty();
    page.read(server.sound(Sound.COIN));
    page.read(server.loop(Sound.SILENCE));
    page.read(server.download("a.txt", new byte[] {1, -1}));
    page.read(server.copy("link"));
    page.read(server.goodbye("Full"));
    assertThat(heard)
        .containsExactly(
            "frame",
            "frame",
            Sound.COIN,
            false,
            Sound.SILENCE,
            true,
            "a.txt[1, -1]",
            "copy link",
            "bye Full");
  }

  @Override
  public void frameArrived() {
    heard.add("frame");
  }

  @Override
  public void sound(Sound sound, boolean loops) {
    heard.addAll(List.of(sound, loops));
  }

  @Override
  public void download(String name, byte[] content) {
    heard.add(name + Arrays.toString(content));
  }

  @Override
  public void copy(String text) {
    heard.add("copy " + text);
  }

  @Override
  public void goodbye(String reason) {
    heard.add("bye " + reason);
  }
}
