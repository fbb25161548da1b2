package cabinet.tools.run;

import cabinet.api.BadInput;
import cabinet.api.render.Frame;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.input.Controller;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Run;
import cabinet.engine.script.Playback;
import cabinet.engine.script.Recorder;
import cabinet.engine.script.Script;
import cabinet.engine.script.ScriptLine;
import cabinet.engine.script.ScriptReader;
import cabinet.engine.sound.Soundtrack;
import cabinet.match.profile.Warnings;
import cabinet.system.files.ResultFiles;
import cabinet.system.files.SafeFiles;
import cabinet.system.os.Supervisor;
import cabinet.system.os.TimeLimit;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays one script or recording. The whole of it is one supervised call, so that {@code --timeout}
 * covers all of it and its steps cost no hand-over between threads.
 */
public final class HeadlessRun {
  /** What a run is to leave behind. */
  public interface Observer {
    /** Called with each line of a script, before it is carried out. */
    void beforeLine(ScriptLine line);

    /** Called at the start and after each line. */
    void afterLine(Run run);

    /** Called when every line has been played, with what the player then sees. */
    void finished(Run run, Frame.Builder frame);
  }

  private final TimeLimit limit;
  private final ResultFiles.@Nullable Result recording;
  private final ResultFiles.@Nullable Result sound;
  private final Observer observer;
  private final Warnings warnings;
  private volatile @Nullable Run run;
  private volatile @Nullable Launch launch;
  private @Nullable Script script;
  private @Nullable Soundtrack soundtrack;

  /**
   * Takes where to write the recording, which is written however the run ends, and the WAV file.
   */
  public HeadlessRun(
      TimeLimit limit,
      ResultFiles.@Nullable Result recording,
      ResultFiles.@Nullable Result sound,
      Observer observer,
      Warnings warnings) {
    this.limit = limit;
    this.recording = recording;
    this.sound = sound;
    this.observer = observer;
    this.warnings = warnings;
  }

  /** Notes the run that is about to start, so that a timeout in its start can be recorded. */
  public Run start(Launch next, Disk disk) {
    launch = next;
    return next.start(disk);
  }

  /**
   * Plays a script.
   *
   * @param reader opens the script, which may have to wait for a pipe
   * @param starter returns the run that the script's header asks for
   */
  public void playScript(
      Supplier<ScriptReader> reader, Function<ScriptReader, Run> starter, long thinkMillis) {
    supervise(
        () -> {
          try (ScriptReader lines = reader.get()) {
            Run started = begin(starter.apply(lines));
            Script playing = Script.on(started, thinkMillis);
            script = playing;
            observer.afterLine(started);
            for (ScriptLine line = lines.next(); line != null; line = lines.next()) {
              observer.beforeLine(line);
              playing.line(line, lines);
              observer.afterLine(started);
            }
          }
        });
  }

  /** Plays a recording: a line at a time if the observer is to see each, and else in batches. */
  public void playRecording(ScriptReader reader, Playable activity, boolean lineByLine) {
    supervise(
        () -> {
          try (reader) {
            Playback playback = new Playback(reader, activity);
            observer.afterLine(begin(playback.run()));
            for (ScriptLine line = playback.nextLine(); line != null; line = playback.nextLine()) {
              playback.queue(line);
              if (lineByLine || recording != null || sound != null) {
                playback.flush();
                observer.afterLine(playback.run());
              }
            }
            playback.verify();
          }
        });
  }

  private Run begin(Run started) {
    run = started;
    launch = started.launch();
    if (recording != null) {
      started.keepCheckpoints();
    }
    if (sound != null) {
      soundtrack = new Soundtrack(started);
    }
    return started;
  }

  private void supervise(Runnable play) {
    Supervisor supervisor = new Supervisor("cabinet-game");
    try {
      supervisor.call(() -> playAndRecord(play), limit, null);
    } catch (ActivityFailure e) {
      // A timeout may have been spent on thinking, on waiting for input, or on many quick steps.
      throw recordUnfinished(e.kind() == ActivityFailure.Kind.HANG ? e.outsideTheLog() : e);
    } finally {
      supervisor.release();
    }
  }

  private Run playAndRecord(Runnable play) {
    try {
      play.run();
    } catch (BadInput | ExpectationFailed e) {
      record();
      throw e;
    }
    record();
    writeSound();
    // It always draws, so that a recording of a crash in draw reproduces it.
    Run ended = Objects.requireNonNull(run);
    observer.finished(ended, script == null ? Controller.frameOf(ended) : script.frame());
    return ended;
  }

  private void record() {
    Run played = run;
    if (recording != null && played != null) {
      recording.write(SafeFiles.utf8(out -> Recorder.write(played, out)));
    }
  }

  private void writeSound() {
    if (sound != null && soundtrack != null) {
      List<short[]> samples = soundtrack.finish();
      sound.write(out -> WavFile.write(samples, out));
      if (soundtrack.isCutShort()) {
        warnings.warn(
            "--wav holds only the first " + Soundtrack.MAX_MINUTES + " minutes of the run");
      }
    }
  }

  private ActivityFailure recordUnfinished(ActivityFailure failure) {
    Launch failed = failure.during(launch).launch();
    try {
      if (recording != null && failed != null) {
        recording.write(SafeFiles.utf8(out -> Recorder.writeUnfinished(failed, out)));
      }
    } catch (BadInput e) {
      warnings.warn(String.valueOf(e.getMessage()));
    }
    return failure;
  }
}
