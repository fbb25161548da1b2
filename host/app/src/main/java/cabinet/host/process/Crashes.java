package cabinet.host.process;

import cabinet.engine.run.Launch;
import cabinet.host.storage.Recordings;
import cabinet.host.storage.SafeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Turns a crash into a stack trace in the log, a recording that reproduces it, and a sentence. */
public final class Crashes {
  private static final int MOST_KEPT = 20;

  private Crashes() {}

  /** Returns what to tell the person. The launch is null if no run had begun. */
  public static String report(Host host, @Nullable Launch launch, Throwable failure) {
    host.log().trace(failure);
    String who = launch == null ? "The activity" : launch.info().title();
    String what = failure instanceof Stuck ? failure.getMessage() : "crashed: " + cause(failure);
    String kept = launch == null ? "" : keep(host, launch);
    String trace =
        host.log().isOnStandardError() ? "" : " For the stack trace, use --debug or see the log.";
    return who + " " + what + "." + kept + trace;
  }

  /** Returns what was thrown, in a few words. */
  public static String cause(Throwable failure) {
    if (failure instanceof StackOverflowError) {
      return "its stack overflowed";
    } else if (failure instanceof OutOfMemoryError) {
      return "it ran out of memory";
    }
    String message = failure.getMessage();
    return failure.getClass().getSimpleName() + (message == null ? "" : ": " + message);
  }

  private static String keep(Host host, Launch launch) {
    Path folder = host.folders().logs();
    Path file = folder.resolve(SafeFiles.uniqueName() + "-" + launch.info().id() + ".replay");
    try {
      Files.createDirectories(folder);
      Recordings.writeUnfinished(file, launch);
      SafeFiles.prune(folder, MOST_KEPT);
      return " The recording " + file + " reproduces it.";
    } catch (IOException e) {
      return " No recording could be kept in " + folder + ": " + SafeFiles.reason(e) + ".";
    }
  }
}
