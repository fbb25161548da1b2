package cabinet.host.cli;

import cabinet.api.Activity;
import cabinet.host.check.Check;
import cabinet.host.check.SecondJvm;
import cabinet.host.lookup.Activities;
import cabinet.host.process.Children;
import cabinet.host.process.Crashes;
import cabinet.host.process.Ending;
import cabinet.host.process.Failure;
import cabinet.host.process.Host;
import cabinet.host.process.Stuck;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code cabinet check}: tests an activity against the host's rules. */
final class CheckCommand {
  private static final long USUAL_STEPS = 3000;
  private static final long USUAL_MILLIS = 5000;
  private static final long USUAL_PATIENCE = 5000;

  /** Loading may have to compile, on a slow machine. */
  private static final long LOADING_MILLIS = 15_000;

  private CheckCommand() {}

  static void run(Host host, Arguments arguments) {
    String word = arguments.word(Command.CHECK);
    if (Children.isChild()) {
      SecondJvm.serve(host, word);
      return;
    }
    Check.Effort effort =
        new Check.Effort(
            arguments.number(Flag.STEPS, USUAL_STEPS),
            arguments.has(Flag.STEPS) ? Long.MAX_VALUE : USUAL_MILLIS,
            arguments.number(Flag.TIMEOUT, USUAL_PATIENCE));
    AtomicReference<@Nullable Check> begun = new AtomicReference<>();
    Ending.ifCutShort(
        exit -> {
          Check check = begun.get();
          if (check != null) {
            check.cutShort(exit);
          } else if (exit != null) {
            host.streams().complain(Crashes.report(host, null, exit));
          }
        });
    Check check =
        within(
            Math.max(LOADING_MILLIS, effort.patience()),
            () -> {
              Activity activity = Activities.named(host, word, List.of());
              Map<String, String> options = arguments.options(activity.info());
              return new Check(host, word, activity, arguments.seed().orElse(1), options);
            });
    begun.set(check);
    if (!check.run(effort)) {
      throw new Failure("the check failed");
    }
  }

  /** An author's constructor or {@code info} may never return. */
  private static Check within(long millis, Supplier<Check> loading) {
    FutureTask<Check> task = new FutureTask<>(loading::get);
    Thread thread = new Thread(task, "cabinet-game");
    thread.setDaemon(true);
    thread.start();
    try {
      return task.get(millis, TimeUnit.MILLISECONDS);
    } catch (TimeoutException | InterruptedException e) {
      throw new Stuck("hung while it loaded, for over " + millis + " ms", thread);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof RuntimeException own) {
        throw own;
      }
      throw (Error) Objects.requireNonNull(e.getCause());
    }
  }
}
