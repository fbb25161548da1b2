package cabinet.host.authoring;

import cabinet.api.Activity;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.engine.run.Journal;
import cabinet.engine.run.Launch;
import cabinet.engine.run.LoggedDisk;
import cabinet.engine.run.Run;
import cabinet.engine.script.Script;
import cabinet.host.process.Stuck;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs a journal into new code, on a thread that can be abandoned. */
public final class Rerun {
  private Rerun() {}

  /**
   * Returns a run of the new code that has had all that the old one had. It touches no file.
   *
   * @throws ExecutionException with what the new code threw, or a {@link Stuck}, as its cause
   */
  public static Run of(Launch old, Build build, int seconds) throws ExecutionException {
    FutureTask<Run> task = new FutureTask<>(() -> replay(old, build.activity()));
    Thread thread = new Thread(task, "cabinet-rerun");
    thread.setContextClassLoader(build);
    thread.setDaemon(true);
    thread.start();
    try {
      return task.get(seconds, TimeUnit.SECONDS);
    } catch (TimeoutException | InterruptedException e) {
      throw new ExecutionException(new Stuck("stopped answering", thread));
    }
  }

  static Run replay(Launch old, Activity activity) {
    Journal journal = old.journal();
    Launch launch = new Launch(activity, chosen(old, activity.info()), old.seed());
    Run run = launch.start(new LoggedDisk(journal.files()));
    Script script = Script.recorded(run);
    for (int i = 0, size = journal.size(); i < size; i++) {
      script.line(journal.line(i));
    }
    // A crash in either must show now, while the old code can still go on.
    run.scene();
    run.facts();
    return run;
  }

  /** Leaves out defaults, so that an edited one takes effect, and options that are gone. */
  public static Map<String, String> chosen(Launch old, Info now) {
    Map<String, String> options = new LinkedHashMap<>(old.options());
    for (Option option : old.info().options()) {
      options.remove(option.name(), option.defaultFor(old.options()));
    }
    options.keySet().retainAll(now.options().stream().map(Option::name).toList());
    return options;
  }
}
