package cabinet.console.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Keys;
import cabinet.api.render.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DecoderTest implements Listener {
  /** What a terminal sends, with ^ for Esc, and what it means. */
  private static final String[][] CASES = {
    {"a", "a:a"},
    {"Q", "q:Q"},
    {"?", "?:?"},
    {" ", "space: "},
    {"É", "é:É"},
    {"🙂", "🙂:🙂"},
    {"\r\n", "enter"},
    {"\t", "tab"},
    {"\177", "backspace"},
    {"\b", "backspace"},
    {"\003", "ctrl-c"},
    {"^[A", "up"},
    {"^OA", "up"},
    {"^[D", "left"},
    {"^OD", "left"},
    {"^[1;2C", "shift-right"},
    {"^[Z", "shift-tab"},
    {"^[3~", "delete"},
    {"^[6~", "pagedown"},
    {"^[H", "home"},
    {"^[4~", "end"},
    {"^OP", "f1"},
    {"^[24~", "f12"},
    {"^[[B", "f2"},
    {"^OM", "enter"},
    {"^Oq", "1:1"},
    {"^[<0;300;2M", "PRESS 299,1"},
    {"^[<0;1;1m", "RELEASE 0,0"},
    {"^[<2;5;5M", "SECOND_PRESS 4,4"},
    {"^[<32;5;6M", "DRAG 4,5"},
    {"^[<35;5;6M", "MOVE 4,5"},
    {"^[<80;1;1M", "WHEEL_UP 0,0"},
    {"^[<65;1;1M", "WHEEL_DOWN 0,0"},
    {"^[M qq", "PRESS 80,80"},
    {"^[M#!!", "RELEASE 0,0"},
    {"^[O", "AWAY"},
    {"^[I", ""},
    {"^[200~q\rp^[A^[201 é^[201~", "paste q\np^[A^[201 é"},
    {"^q", ""},
    {"^é", ""},
    {"^[99~", ""},
    {"^[12;40R", ""},
    {"^[?64;1;2c", ""},
    {"^[>0q", ""},
    {"^[?2026;2$y", ""},
    {"^[3$", ""},
    {"^]11;rgb:0/0/0\007", ""},
    {"^P>|quit^\\", ""},
    {"^(B", ""},
    {"^[<0;0;0M", ""},
    {"^[<0;99999999999;1M", ""},
    {"^[201~", ""},
    {"^[1;\003", "ctrl-c"},
    {"^[" + "1".repeat(900) + "q", ""}
  };

  private final List<String> heard = new ArrayList<>();
  private final Decoder decoder = new Decoder(this, false);

  static Stream<String[]> cases() {
    return Stream.of(CASES);
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("cases")
  void eachSequenceMeansOneThing(String sent, String meaning) {
    assertThat(send(sent)).isEqualTo(meaning);
    assertThat(decoder.timeoutMillis()).isZero();
  }

  @Test
  void sequencesMeanTheSameInAnyCompany() {
    Random random = new Random(2);
    for (int round = 0; round < 300; round++) {
      StringBuilder sent = new StringBuilder();
      StringJoiner meanings = new StringJoiner("|");
      for (int i = 0; i < 12; i++) {
        String[] one = CASES[random.nextInt(CASES.length)];
        sent.append(one[0]);
        if (!one[1].isEmpty()) {
          meanings.add(one[1]);
        }
      }
      assertThat(send(sent.toString())).as(sent.toString()).isEqualTo(meanings.toString());
    }
  }

  @Test
  void afterAnyNoiseAndAPauseTheNextKeyIsHeard() {
    Random random = new Random(3);
    byte[] likely = "\033\033\033[[[O;;::<?0123456789uu~MmA]\\".getBytes(UTF_8);
    for (int round = 0; round < 4000; round++) {
      for (int i = random.nextInt(40); i > 0; i--) {
        decoder.accept(
            random.nextInt(8) == 0 ? random.nextInt(256) : likely[random.nextInt(likely.length)]);
      }
      decoder.timeOut();
      assertThat(send("x")).isEqualTo("x:x");
    }
  }

  @Test
  void aLoneEscWaitsBriefly() {
    assertThat(send("^")).isEmpty();
    assertThat(decoder.timeoutMillis()).isBetween(1, 90);
    decoder.timeOut();
    assertThat(heard).containsExactly("esc");
    assertThat(send("^^[B")).isEqualTo("esc|down");
  }

  @Test
  void aPasteThatNeverEndsIsStillAPaste() {
    send("^[200~quit");
    decoder.timeOut();
    assertThat(heard).containsExactly("paste quit");
  }

  @Test
  void releasesArePromisedOnlyOnceTheTerminalHasAgreed() {
    assertThat(send("^[D^[?31u^[D^[1;1:2D^[1;1:3D")).isEqualTo("left|+left|+left|-left");
  }

  @ParameterizedTest
  @CsvSource({
    "^[47:63;2;63u^[47;1:3u, +?:?|-?",
    "^[97;65;65u^[97;65:3u, +a:A|-a",
    "^[97:65;2u, +a:A",
    "^[57441;2u^[57441;1:3u, ''",
    "^[99;5u, +ctrl-c",
    "^[1089::99;5u, +ctrl-c",
    "^[1081::113;;1081u^[1081::113;1:3u, +q:й|-q",
    "^[1081:1049:113;2;1049u, +q:Й",
    "^[1093::91;;1093u, +х:х",
    "^[97::113;;97u^[233::119;;233u, +a:a|+é:é",
    "^[27u^[13;129u^[9;2u^[127u, +esc|+enter|+shift-tab|+backspace",
    "^[57400;129;49u^[57417u^[57414u, +1:1|+left|+enter",
    "^[113;3u, ''",
    "^[0;;233u, é:é",
    "^[C^[O, +right|-right|AWAY"
  })
  void theKittyProtocolGivesTheSameNames(String sent, String meaning) {
    assertThat(send("^[?31u" + sent)).isEqualTo(meaning);
  }

  private String send(String text) {
    heard.clear();
    for (byte next : text.replace('^', '\033').getBytes(UTF_8)) {
      decoder.accept(next & 0xFF);
    }
    return String.join("|", heard).replace('\033', '^');
  }

  @Override
  public void input(Input input) {
    if (input instanceof Input.KeyDown down) {
      assertThat(Keys.named(down.key())).isEqualTo(down.key());
      heard.add(
          (down.releaseFollows() ? "+" : "")
              + down.key()
              + (down.text().isEmpty() ? "" : ":" + down.text()));
    } else if (input instanceof Input.KeyUp up) {
      heard.add("-" + up.key());
    } else {
      heard.add(input instanceof Input.Paste paste ? "paste " + paste.text() : input.toString());
    }
  }

  @Override
  public void mouse(Input.Gesture gesture, int col, int row) {
    heard.add(gesture + " " + col + "," + row);
  }
}
