import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.engine.remote.ClientMessages;
import cabinet.engine.remote.ServerMessageReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Predicate;

/**
 * One visitor of {@link ServeLoad}, who reads every frame as a page would. A key counts as answered
 * only by a frame that shows what it did, and never by one in which the piece has merely fallen.
 */
final class TetrisPlayer implements WebSocket.Listener, ServerMessageReader.Listener {
  /** The time from when a key was due until its frame, and the bytes that came for it. */
  record Move(long nanos, long bytes) {}

  private static final int KEYS_A_PIECE = 10;
  private static final long PATIENCE_MILLIS = 30_000;

  private final ServerMessageReader reader = new ServerMessageReader(this);
  private final ByteArrayOutputStream message = new ByteArrayOutputStream();
  private final Random dice;

  /** When each unanswered key was due. A slow server is charged for the keys that it holds up. */
  private final Deque<Long> due = new ArrayDeque<>();

  private CompletableFuture<WebSocket> sending;
  private List<Move> moves = new ArrayList<>();
  private Frame frame;
  private Predicate<List<String>> answers;
  private int keys;
  private int aim;
  private long bytes;
  private long pings;

  /** Connects, and goes through the menu to classic Tetris. */
  TetrisPlayer(HttpClient client, URI socket, int seed) throws InterruptedException {
    dice = new Random(seed);
    keys = dice.nextInt(KEYS_A_PIECE);
    sending = client.newWebSocketBuilder().buildAsync(socket, this);
    sending.join();
    await(it -> true);
    synchronized (this) {
      List.of("t", "e", "t", "r", "enter", "enter").forEach(this::tap);
    }
    await(it -> it.menu().isEmpty() && !board().isEmpty());
  }

  private synchronized void await(Predicate<Frame> condition) throws InterruptedException {
    long end = System.currentTimeMillis() + PATIENCE_MILLIS;
    while (frame == null || !condition.test(frame)) {
      if (System.currentTimeMillis() > end) {
        fail("the server did not show what was asked for");
      }
      wait(100);
    }
  }

  private void tap(String key) {
    for (Input input :
        List.of(new Input.KeyDown(key, key.length() == 1 ? key : "", true), new Input.KeyUp(key))) {
      ByteBuffer payload = ByteBuffer.wrap(ClientMessages.input(input));
      sending = sending.thenCompose(socket -> socket.sendBinary(payload, true));
    }
  }

  /** Returns the rows of the well, in which the falling piece is {@code @}. */
  private List<String> board() {
    return frame.scene().description().stream().filter(line -> !line.contains(" ")).toList();
  }

  private boolean isOver() {
    return frame.scene().banner().isPresent();
  }

  synchronized void keyIsDue() {
    due.add(System.nanoTime());
    if (answers == null) {
      press();
    }
  }

  /** Shifts the piece towards a column and to and fro there, drops it, or starts a new game. */
  private void press() {
    List<String> board = board();
    int column = column(board);
    int way = column < aim ? 1 : -1;
    way = isFree(board, way) ? way : -way;
    bytes = 0;
    if (isOver()) {
      answers = next -> !isOver();
      tap("r");
    } else if (++keys % KEYS_A_PIECE == 0 || !isFree(board, way)) {
      aim = dice.nextInt(board.get(0).length());
      answers = next -> isOver() || settled(next) != settled(board);
      tap("space");
    } else {
      answers = next -> isOver() || column(next) != column || settled(next) != settled(board);
      tap(way < 0 ? "left" : "right");
    }
  }

  private static int column(List<String> board) {
    return board.stream().mapToInt(row -> row.indexOf('@')).filter(at -> at >= 0).min().orElse(-1);
  }

  private static long settled(List<String> board) {
    return String.join("", board).chars().filter(Character::isLetter).count();
  }

  /** Returns whether the piece can shift, even if it falls a row while the key is on its way. */
  private static boolean isFree(List<String> board, int way) {
    for (int row = 0; row < board.size(); row++) {
      String cells = board.get(row);
      String below = board.get(Math.min(row + 1, board.size() - 1));
      for (int at = cells.indexOf('@'); at >= 0; at = cells.indexOf('@', at + 1)) {
        int to = at + way;
        if (to < 0
            || to == cells.length()
            || Character.isLetter(cells.charAt(to))
            || Character.isLetter(below.charAt(to))) {
          return false;
        }
      }
    }
    return column(board) >= 0;
  }

  @Override
  public void frameArrived() {
    frame = reader.takeFrame();
    notifyAll();
    if (answers != null && answers.test(board())) {
      moves.add(new Move(System.nanoTime() - due.remove(), bytes));
      answers = null;
      if (!due.isEmpty()) {
        press();
      }
    }
  }

  /** Waits for the last key's answer, and then opens the pause menu unless the game is over. */
  synchronized void pause() {
    try {
      await(it -> due.isEmpty());
      if (!isOver()) {
        tap("p");
        await(it -> it.menu().isPresent() || isOver());
      }
    } catch (InterruptedException e) {
      fail("interrupted");
    }
  }

  synchronized List<Move> takeMoves() {
    List<Move> taken = moves;
    moves = new ArrayList<>();
    return taken;
  }

  synchronized void countAfresh() {
    bytes = 0;
    pings = 0;
  }

  synchronized long bytes() {
    return bytes;
  }

  synchronized long pings() {
    return pings;
  }

  @Override
  public synchronized CompletionStage<?> onBinary(WebSocket socket, ByteBuffer data, boolean last) {
    byte[] part = new byte[data.remaining()];
    data.get(part);
    message.writeBytes(part);
    bytes += part.length;
    if (last) {
      try {
        reader.read(message.toByteArray());
      } catch (IOException e) {
        fail("the server sent " + e.getMessage());
      }
      message.reset();
    }
    socket.request(1);
    return null;
  }

  @Override
  public synchronized CompletionStage<?> onPing(WebSocket socket, ByteBuffer data) {
    pings++;
    socket.request(1);
    return null;
  }

  @Override
  public void goodbye(String reason) {
    fail("the server said: " + reason);
  }

  @Override
  public CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
    fail("the server closed a connection, with status " + status);
    return null;
  }

  @Override
  public void onError(WebSocket socket, Throwable error) {
    fail(error.toString());
  }

  /** Figures from a run that lost a player would mislead, so there are none. */
  private static void fail(String why) {
    System.err.println("The load failed: " + why);
    Runtime.getRuntime().halt(1);
  }
}
