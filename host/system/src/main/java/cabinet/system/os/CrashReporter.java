package cabinet.system.os;

import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Launch;
import cabinet.engine.script.Recorder;
import cabinet.match.profile.Storage;
import java.io.IOException;
import java.util.List;

/** Turns a failure into a stack trace in the log, a recording beside it, and a sentence. */
public final class CrashReporter {
  private static final int MOST_KEPT = 20;

  private final Log log;
  private final Storage logs;

  /** Takes the folder of the log, where the recordings go. */
  public CrashReporter(Log log, Storage logs) {
    this.log = log;
    this.logs = logs;
  }

  /** Returns what to tell the person. */
  public String report(ActivityFailure failure) {
    log.trace(failure.origin());
    Launch launch = failure.launch();
    String who = launch == null ? "The activity" : launch.info().title();
    String kept = launch == null ? "" : keep(launch, failure.isReproducible());
    return who + " " + failure.getMessage() + "." + kept + whereTheTraceIs();
  }

  /** Does the same for a fault outside any activity's code. */
  public String reportOwn(Throwable fault) {
    log.trace(fault);
    return "Cabinet failed: " + ActivityFailure.summary(fault) + "." + whereTheTraceIs();
  }

  private String whereTheTraceIs() {
    return log.isOnStandardError() ? "" : " For the stack trace, use --debug or see the log.";
  }

  private String keep(Launch launch, boolean reproduces) {
    String file = logs.uniqueName() + "-" + launch.info().id() + ".replay";
    try {
      logs.write(file, out -> Recorder.writeUnfinished(launch, out));
      List<String> all = logs.list("").stream().filter(name -> name.endsWith(".replay")).toList();
      for (String old : all.subList(0, Math.max(0, all.size() - MOST_KEPT))) {
        logs.delete(old);
      }
      return " The recording "
          + logs.locate(file)
          + (reproduces ? " reproduces it." : " holds the run up to there.");
    } catch (IOException e) {
      return " No recording could be kept in " + logs.locate("") + ": " + e.getMessage() + ".";
    }
  }
}
