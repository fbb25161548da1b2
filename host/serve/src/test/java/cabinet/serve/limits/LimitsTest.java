package cabinet.serve.limits;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.engine.run.Clock;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LimitsTest implements Clock {
  private long now;

  @Test
  void pastItsBurstARateLimitMakesEachWaitItsTurn() {
    RateLimit limit = new RateLimit(5, this);
    List<Long> waits = new ArrayList<>();
    for (int i = 0; i < 14; i++) {
      waits.add(limit.reserve(1, 600).orElse(-1));
    }
    assertThat(waits.subList(0, 10)).containsOnly(0L);
    assertThat(waits.subList(10, 14)).containsExactly(200L, 400L, 600L, -1L);

    now += 800;
    assertThat(limit.take(1)).isTrue();
    assertThat(limit.take(1)).isFalse();
  }

  @Test
  void oneAddressCannotTakeEverySocket() throws UnknownHostException {
    Sockets sockets = new Sockets();
    SocketAddress greedy = new InetSocketAddress(InetAddress.getByName("127.0.0.2"), 1);
    for (int i = 0; i < ServerLimits.SOCKETS_AN_ADDRESS; i++) {
      assertThat(sockets.opened(i, greedy)).isTrue();
    }
    assertThat(sockets.opened("refused", greedy)).isFalse();
    assertThat(sockets.opened("other", new InetSocketAddress("127.0.0.3", 1))).isTrue();

    sockets.closed("refused");
    assertThat(sockets.opened("again", greedy)).isFalse();
    sockets.closed(0);
    assertThat(sockets.opened("again", greedy)).isTrue();
  }

  @Override
  public long now() {
    return now;
  }

  @Override
  public long epochMillis() {
    return now;
  }

  @Override
  public int zoneOffsetMillis(long epochMillis) {
    return 0;
  }
}
