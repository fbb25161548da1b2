package cabinet.e2e.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import cabinet.e2e.Confinement;
import cabinet.e2e.PluginJar;
import cabinet.e2e.Product;
import cabinet.engine.remote.ClientMessages;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One server, and what its WebSocket does and does not carry. */
class OverHttpIT {
  @TempDir static Path scratch;
  private static Served server;

  @BeforeAll
  static void start() throws IOException {
    server = new Served(scratch);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static HttpResponse<String> get(String url) throws IOException, InterruptedException {
    return Wire.HTTP.send(
        HttpRequest.newBuilder(URI.create(url)).build(), HttpResponse.BodyHandlers.ofString());
  }

  private static Wire playing(char cookie, String title, String mode) throws InterruptedException {
    return new Wire(server.url(), cookie).choose(title).choose(mode);
  }

  @Test
  void onlyAGoodCodeGetsThePage() throws Exception {
    HttpResponse<String> page = get(server.url());
    assertThat(page.statusCode()).isEqualTo(200);
    assertThat(page.headers().firstValue("Set-Cookie").orElseThrow()).contains("HttpOnly");
    assertThat(page.headers().firstValue("Referrer-Policy")).contains("no-referrer");
    for (String path :
        List.of("", "a".repeat(26), "server.json", server.code() + "/../server.json")) {
      HttpResponse<String> refused = get(server.url(path));
      assertThat(refused.statusCode()).as(path).isEqualTo(404);
      assertThat(refused.body()).contains("opens nothing").doesNotContain(server.code());
    }
  }

  @Test
  void theSocketRefusesAnotherSiteAndAWrongCode() {
    assertThat(handshake(server.url(), "http://other.example")).isEqualTo(403);
    assertThat(handshake(server.url(), "null")).isEqualTo(403);
    assertThat(handshake(server.url("a".repeat(26)), "http://127.0.0.1:" + server.port()))
        .isEqualTo(404);
  }

  private static int handshake(String url, String origin) {
    CompletableFuture<WebSocket> opening =
        Wire.HTTP
            .newWebSocketBuilder()
            .header("Origin", origin)
            .buildAsync(Wire.socketOf(url), new WebSocket.Listener() {});
    Throwable cause = catchThrowableOfType(CompletionException.class, opening::join).getCause();
    return ((WebSocketHandshakeException) cause).getResponse().statusCode();
  }

  @Test
  void aMessageThatIsTooLongOrMakesNoSenseEndsItsConnection() throws Exception {
    try (Wire tooLong = new Wire(server.url(), 'a').await("Tetris");
        Wire garbage = new Wire(server.url(), 'b').await("Tetris")) {
      tooLong.send(new byte[ClientMessages.LARGEST + 1]);
      tooLong.await("Closed with 1009");
      garbage.send(new byte[] {99, 1, 2});
      garbage.await("makes no sense");
    }
  }

  /** The same game is played twice, with other secret plays, and the bytes are compared. */
  @Test
  void aHiddenPlayIsInNoByteSentToTheOtherSeatOrAnOnlooker() throws Exception {
    List<List<String>> rocks = sentWhileChoosing("R");
    List<List<String>> spocks = sentWhileChoosing("SP");
    assertThat(rocks.get(0)).as("to the seat that chose").isNotEqualTo(spocks.get(0));
    assertThat(rocks.get(1)).as("to the other").hasSizeGreaterThan(3).isEqualTo(spocks.get(1));
    assertThat(rocks.get(2)).as("to an onlooker").hasSizeGreaterThan(3).isEqualTo(spocks.get(2));
  }

  /** Returns the messages to both seats and to an onlooker, while the first seat plays thrice. */
  private static List<List<String>> sentWhileChoosing(String play) throws InterruptedException {
    try (Wire first = playing('c', "Rock Paper Scissors Spock Lizard", "Two players")) {
      first.await("Invite").press("esc").choose("Invite");
      String watch = server.url(first.codeUnder("To watch"));
      try (Wire second =
              new Wire(server.url(first.codeUnder("To play as player 2")), 'g')
                  .await("has joined");
          Wire onlooker = new Wire(watch, 'h')) {
        List<Wire> all = List.of(first, second, onlooker);
        for (Wire wire : all) {
          wire.await("1 watching");
        }
        int before = first.received().size();
        for (int i = 0; i < 3; i++) {
          List<String> screens = all.stream().map(Wire::screen).toList();
          first.act("enter " + play);
          for (Wire wire : all) {
            wire.await("a play", () -> !wire.screen().equals(screens.get(all.indexOf(wire))));
          }
        }
        List<List<String>> sent = List.of(hex(first, before), hex(second, 0), hex(onlooker, 0));
        first.press("esc").choose("End it for everyone").choose("Yes, end it").await("Tetris");
        return sent;
      }
    }
  }

  private static List<String> hex(Wire wire, int from) {
    return wire.received().stream().skip(from).map(HexFormat.of()::formatHex).toList();
  }

  @Test
  void aPictureIsSavedWithItsVisitorAndDownloaded() throws Exception {
    Files.writeString(scratch.resolve("own.txt"), "b\n");
    Files.writeString(scratch.resolve("own_palette.txt"), "b:blue\n");
    try (Wire wire = new Wire(server.url(), 'd').choose("Pixel Art").await("Enter a name")) {
      wire.answer("own").await("no such file among those");
      wire.answer(scratch.resolve("own").toString()).await("not a plain name");
      wire.act("new 2,2 a").act("save mine");
      wire.await("both files", () -> wire.downloads().size() == 2);
      assertThat(wire.downloads()).containsExactlyInAnyOrder("mine.txt", "mine_palette.txt");
      assertThat(scratch.resolve("mine.txt")).doesNotExist();
    }
  }

  @Test
  void aDroppedJarAppearsForEveryoneIsConfinedAndCrashesAlone() throws Exception {
    Confinement.assumeAvailable();
    Path secret = Files.writeString(scratch.resolve("secret"), "the owner's");
    try (Wire one = new Wire(server.url(), 'e').await("Tetris");
        Wire another = new Wire(server.url(), 'f').await("Tetris")) {
      PluginJar.activity(
              "Nosy",
              """
              public void on(Action action) { Runtime.getRuntime().halt(3); }
              public void draw(Canvas canvas) {
                canvas.figure("Sees it", "" + new java.io.File("%s").exists(), Colour.TEXT);
              }
              """
                  .formatted(secret))
          .writeTo(server.product().plugins().resolve("nosy.jar"));
      one.choose("Nosy").await("false");
      another.choose("Nosy").await("false");

      one.press("space").await("ended its process");
      another.press("esc").await("Paused");
      assertThat(one.screen()).doesNotContain(scratch.toString());
      assertThat(server.errors()).contains("Nosy ended its process");
    }
  }

  @Test
  void aPortThatIsTakenIsNamedWithTheRemedy() {
    Product.Result result =
        server.product().run("serve", "--port", "0", "--ssh-port", "" + server.sshPort());
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("port " + server.sshPort(), "Try another --ssh-port");
  }

  @Test
  void anAddressThatIsNotThisMachinesIsRefused() {
    Product.Result result = server.product().run("serve", "--bind", "203.0.113.9");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("--bind needs an address of this machine");
  }
}
