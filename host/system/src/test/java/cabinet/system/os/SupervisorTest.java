package cabinet.system.os;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import cabinet.engine.run.ActivityFailure;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class SupervisorTest {
  private final Supervisor supervisor = new Supervisor("test");

  @Test
  void callsRunOnOneOtherThreadAndThrowWhatTheyThrow() {
    Thread first = supervisor.call(Thread::currentThread, TimeLimit.NONE, null);
    assertThatThrownBy(() -> supervisor.call(() -> Integer.parseInt("x"), TimeLimit.NONE, null))
        .isInstanceOf(NumberFormatException.class);
    assertThat(supervisor.call(Thread::currentThread, TimeLimit.NONE, null))
        .isSameAs(first)
        .isNotSameAs(Thread.currentThread());
  }

  @Test
  void aCallThatHangsIsLeftBehindWithItsStackAndTheNextWorks() {
    Semaphore never = new Semaphore(0);
    Supplier<Boolean> hang =
        () -> {
          never.acquireUninterruptibly();
          return true;
        };
    assertThatThrownBy(() -> supervisor.call(hang, TimeLimit.hangAfter(500), () -> 0))
        .hasMessage("stopped answering")
        .hasStackTraceContaining("acquireUninterruptibly");
    assertThat(supervisor.call(() -> 4, TimeLimit.NONE, null)).isEqualTo(4);
    never.release();
  }

  @Test
  void aLoopMayWaitForEverButItsInlineCallMayNot() {
    Semaphore never = new Semaphore(0);
    List<String> done = new CopyOnWriteArrayList<>();
    Supplier<Boolean> loop =
        () -> {
          Thread own = Thread.currentThread();
          TimeLimit limit = TimeLimit.hangAfter(50);
          done.add(
              supervisor.callInline(
                  () -> Thread.currentThread().equals(own) ? "inline" : "elsewhere",
                  limit,
                  null,
                  failure -> failure));
          LockSupport.parkNanos(300_000_000);
          done.add("waited");
          supervisor.callInline(
              () -> {
                never.acquireUninterruptibly();
                return true;
              },
              limit,
              null,
              ActivityFailure::outsideTheLog);
          return done.add("went on");
        };

    ActivityFailure hang =
        catchThrowableOfType(ActivityFailure.class, () -> Supervisor.watch("loop", loop));

    assertThat(hang).hasStackTraceContaining("acquireUninterruptibly");
    assertThat(hang.isReproducible()).isFalse();
    assertThat(done).containsExactly("inline", "waited");
  }

  @Test
  void workThatKeepsGettingOnIsNoHang() {
    Semaphore looks = new Semaphore(0);
    AtomicLong progress = new AtomicLong();
    Supplier<Boolean> slow =
        () -> {
          looks.acquireUninterruptibly(20);
          return true;
        };
    LongSupplier alwaysMore =
        () -> {
          looks.release();
          return progress.incrementAndGet();
        };
    assertThat(supervisor.call(slow, TimeLimit.hangAfter(50), alwaysMore)).isTrue();
  }
}
