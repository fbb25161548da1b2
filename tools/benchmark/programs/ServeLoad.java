import java.net.URI;
import java.net.http.HttpClient;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;

/**
 * Has many people play Tetris on a server of this machine, and then sit in the pause menu. It takes
 * the server's address, how many they are, and the seconds of warming up, of play and of sitting. It
 * prints its figures as JSON, and ends.
 */
public final class ServeLoad {
  private static final long KEY_NANOS = 200_000_000;

  public static void main(String[] args) throws Exception {
    URI socket = URI.create(args[0].replaceFirst("^http", "ws") + "/socket");
    if (!socket.getHost().equals("127.0.0.1")) {
      throw new IllegalArgumentException("the load goes only to 127.0.0.1");
    }
    int count = Integer.parseInt(args[1]);
    HttpClient client = HttpClient.newBuilder().executor(Runnable::run).build();
    List<TetrisPlayer> players = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      players.add(new TetrisPlayer(client, socket, i));
    }

    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    for (int i = 0; i < count; i++) {
      timer.scheduleAtFixedRate(
          players.get(i)::keyIsDue, KEY_NANOS * i / count, KEY_NANOS, TimeUnit.NANOSECONDS);
    }
    sleep(args[2]);
    List<TetrisPlayer.Move> cold = moves(players);
    sleep(args[3]);
    timer.shutdownNow();
    players.forEach(TetrisPlayer::pause);
    List<TetrisPlayer.Move> warm = moves(players);

    // A notice in the last frame may still have to be taken down.
    sleep("6");
    players.forEach(TetrisPlayer::countAfresh);
    sleep(args[4]);
    System.out.printf(
        Locale.ROOT,
        "{\"keys\": %d, \"median\": %.2f, \"p99\": %.2f, \"coldP99\": %.2f, \"bytes\": %d,"
            + " \"mostBytes\": %d, \"idleBytes\": %d, \"pings\": %d}%n",
        warm.size(),
        percentile(warm, TetrisPlayer.Move::nanos, 50) / 1e6,
        percentile(warm, TetrisPlayer.Move::nanos, 99) / 1e6,
        percentile(cold, TetrisPlayer.Move::nanos, 99) / 1e6,
        percentile(warm, TetrisPlayer.Move::bytes, 50),
        percentile(warm, TetrisPlayer.Move::bytes, 100),
        players.stream().mapToLong(TetrisPlayer::bytes).sum(),
        players.stream().mapToLong(TetrisPlayer::pings).sum());
    System.exit(0);
  }

  private static void sleep(String seconds) throws InterruptedException {
    Thread.sleep(1000 * Long.parseLong(seconds));
  }

  private static List<TetrisPlayer.Move> moves(List<TetrisPlayer> players) {
    return players.stream().flatMap(player -> player.takeMoves().stream()).toList();
  }

  private static long percentile(
      List<TetrisPlayer.Move> moves, ToLongFunction<TetrisPlayer.Move> figure, int percent) {
    long[] sorted = moves.stream().mapToLong(figure).sorted().toArray();
    return sorted[(sorted.length * percent - 1) / 100];
  }
}
