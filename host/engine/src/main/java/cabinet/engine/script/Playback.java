package cabinet.engine.script;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.engine.facts.Suggestions;
import cabinet.engine.facts.Unmet;
import cabinet.engine.run.Launch;
import cabinet.engine.run.LoggedDisk;
import cabinet.engine.run.Run;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a recording again, one line at a time. */
public final class Playback {
  private final Function<String, Activity> activities;
  private final SetUp setUp = new SetUp();
  private final LoggedDisk disk = new LoggedDisk(List.of());
  private boolean begun;
  private String id = "";
  private long rules = 1;
  private @Nullable String checksum;
  private @Nullable Launch launch;
  private @Nullable Run run;
  private @Nullable Script script;

  /** Takes the way to find an activity by its id. */
  public Playback(Function<String, Activity> activities) {
    this.activities = activities;
  }

  /**
   * Takes the next line.
   *
   * @throws BadInput if it is not a line of a recording that this release can play
   */
  public void line(String text) {
    if (Script.isEmpty(text)) {
      return;
    } else if (!begun) {
      checkFormat(Action.of(text));
      begun = true;
    } else if (SetUp.covers(text)) {
      header(Action.of(text));
    } else {
      if (script == null) {
        script = Script.recorded(run());
      }
      script.line(text);
    }
  }

  private static void checkFormat(Action first) {
    if (!first.is(Recorder.FIRST_WORD)) {
      throw new BadInput("this is not a recording, which starts with " + Recorder.FIRST_WORD);
    } else if (first.number() > Recorder.FORMAT) {
      throw new BadInput(
          "this recording has the newer format version "
              + first.number()
              + ". Play it with a newer Cabinet");
    }
  }

  private void header(Action line) {
    if (line.is("@file")) {
      disk.add(FileLines.read(line.text()));
    } else if (line.is("@checksum")) {
      checksum = line.text();
    } else if (launch != null) {
      throw new BadInput(Suggestions.shortened(line.name()) + " must stand in the header");
    } else if (line.is("@activity")) {
      id = line.text();
    } else if (line.is("@rules")) {
      rules = line.number();
    } else {
      setUp.line(line.toString());
    }
  }

  /** Returns whether the first line has been read. */
  public boolean hasBegun() {
    return begun;
  }

  /**
   * Returns whether a checksum has been read, as it has not in a recording that is still growing.
   */
  public boolean isSealed() {
    return checksum != null;
  }

  /** Returns what the run starts from, once the header has been read. */
  public Launch launch() {
    if (launch == null) {
      if (id.isEmpty() || setUp.seed().isEmpty()) {
        throw new BadInput("this is not a whole recording: it lacks @activity or @seed");
      }
      Activity activity = activities.apply(id);
      int present = activity.info().rulesVersion();
      if (present != rules) {
        throw new BadInput(
            "this was recorded under rules version "
                + rules
                + ", and the installed "
                + id
                + " has version "
                + present);
      }
      launch = new Launch(activity, setUp.options(), setUp.seed().getAsLong());
    }
    return launch;
  }

  /** Returns the run so far, starting it if need be. */
  public Run run() {
    if (run == null) {
      run = launch().start(disk);
    }
    return run;
  }

  /**
   * Returns the run after the last line.
   *
   * @throws Unmet if the recording has a checksum, and came out differently
   */
  public Run finish() {
    if (checksum != null && !checksum.equals(Recorder.checksum(run()))) {
      throw new Unmet(
          "the replay came out differently from the recording: its checksum does not match. The"
              + " file was changed, or the activity is not deterministic");
    }
    return run();
  }
}
