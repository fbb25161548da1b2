package cabinet.serve.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Activity;
import cabinet.dots.DotsAndBoxes;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Request;
import cabinet.engine.run.Run;
import cabinet.engine.run.Thought;
import cabinet.engine.run.Worker;
import cabinet.engine.session.DirectWorker;
import cabinet.serve.limits.Leases;
import cabinet.serve.limits.ServerLimits;
import cabinet.tetris.Tetris;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LimitedWorkerTest implements Clock {
  private final Leases places = new Leases(1, this);
  private final Leases thinkers = new Leases(1, this);
  private final List<Long> budgets = new ArrayList<>();
  private long now;

  private Run start(Activity activity, Leases children, Map<String, String> options) {
    Playable direct = DirectWorker.playable(activity);
    Worker unfinished =
        new Worker() {
          @Override
          @SuppressWarnings("unchecked") // A Thought is the answer to a Think.
          public <T> T call(Request<T> request, Disk disk) {
            if (request instanceof Request.Think think) {
              budgets.add(think.millis());
              return (T) new Thought(null, "thinking");
            }
            return direct.worker().call(request, disk);
          }
        };
    Worker limited = new LimitedWorker(() -> unfinished, children, thinkers);
    Playable playable = new Playable(limited, direct.description(), false, direct.rights());
    return new Launch(playable, options, 1).start(MemoryDisk.empty());
  }

  @Test
  void aChildsPlaceIsHeldUntilSoonAfterItsLastRun() {
    Run first = start(new Tetris(), places, Map.of());
    now += 3_600_000;
    assertThatThrownBy(() -> start(new Tetris(), places, Map.of()))
        .hasMessageContaining("limit of 16 games")
        .extracting(it -> ((ActivityFailure) it).kind())
        .isEqualTo(ActivityFailure.Kind.CANCELLED);

    first.close();
    now += 3000;
    assertThat(start(new Tetris(), places, Map.of()).status().isOver()).isFalse();
  }

  @Test
  void thinkingIsShortAndTakesTurns() {
    Run first = start(new DotsAndBoxes(), null, Map.of());
    Run second = start(new DotsAndBoxes(), null, Map.of());
    assertThat(first.think(10_000, false).progress()).isEqualTo("thinking");
    assertThat(second.think(10_000, false).progress()).isEqualTo("waiting for the server");

    now += ServerLimits.THINK_MILLIS;
    assertThat(second.think(10_000, false).progress()).isEqualTo("thinking");
    assertThat(budgets).containsExactly(3000L, 3000L);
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
