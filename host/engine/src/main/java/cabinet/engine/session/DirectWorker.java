package cabinet.engine.session;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.api.Setup;
import cabinet.api.TextFiles;
import cabinet.api.abilities.Level;
import cabinet.api.abilities.Levelled;
import cabinet.api.media.Image;
import cabinet.api.scene.Canvas;
import cabinet.engine.media.Resources;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Applied;
import cabinet.engine.run.Description;
import cabinet.engine.run.Disk;
import cabinet.engine.run.LevelList;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Request;
import cabinet.engine.run.Worker;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Carries out requests by calling an activity on the caller's own thread. Nothing supervises it:
 * whatever the activity throws passes through. The other workers each have one of these inside.
 */
public final class DirectWorker implements Worker {
  private static final int LARGEST_DEMO = 1 << 20;

  private final Activity activity;
  private final Resources resources;
  private final Executor thinkers;
  private final Heartbeat heartbeat;
  private final Map<Long, OpenRun> runs = new HashMap<>();
  private @Nullable Consumer<String> progress;
  private @Nullable Info info;
  private @Nullable Map<String, String> listedFor;
  private List<Level> listed = List.of();

  /** Takes the executor for advice that the caller does not wait for. */
  public DirectWorker(Activity activity, Executor thinkers, Heartbeat heartbeat) {
    this.heartbeat = heartbeat;
    this.activity = activity;
    resources = new Resources(activity.getClass());
    this.thinkers = thinkers;
  }

  /** Returns an activity that does all its work, thinking included, on the caller's thread. */
  public static Playable playable(Activity activity) {
    return Playable.of(new DirectWorker(activity, Runnable::run, new Heartbeat()));
  }

  /** Has advice tell a listener of its progress, for a caller that waits until it is done. */
  public void onProgress(Consumer<String> listener) {
    progress = listener;
  }

  @Override
  @SuppressWarnings("unchecked") // Each branch of answer() returns its request's answer type.
  public <T> T call(Request<T> request, Disk disk) {
    return (T) answer(request, disk);
  }

  private Object answer(Request<?> request, Disk disk) {
    if (request instanceof Request.Apply apply) {
      return run(apply.run()).apply(apply.steps(), apply.drawsFor(), disk);
    } else if (request instanceof Request.Draw draw) {
      return run(draw.run()).draw(draw.seat());
    } else if (request instanceof Request.Report report) {
      return run(report.run()).report(report.message());
    } else if (request instanceof Request.Start start) {
      OpenRun run = new OpenRun(activity, info(), resources, start, disk, heartbeat);
      Applied started = run.apply(List.of(), List.of(), disk);
      runs.put(start.run(), run);
      return started;
    } else if (request instanceof Request.Think think) {
      return run(think.run()).think(think.millis(), think.untilDone() ? null : thinkers, progress);
    } else if (request instanceof Request.StopThinking stop) {
      OpenRun run = runs.get(stop.run());
      return run != null && run.stopThinking();
    } else if (request instanceof Request.Stop stop) {
      OpenRun run = runs.remove(stop.run());
      if (run != null) {
        run.stopThinking();
      }
      return run != null;
    } else if (request instanceof Request.Unload) {
      boolean anyOpen = !runs.isEmpty();
      runs.values().forEach(OpenRun::stopThinking);
      runs.clear();
      return anyOpen;
    } else if (request instanceof Request.ListLevels list) {
      return entries(levels(list.options(), disk));
    } else if (request instanceof Request.DrawLevel level) {
      List<Level> all = level.options().equals(listedFor) ? listed : levels(level.options(), disk);
      Canvas canvas = new Canvas();
      all.get(level.number() - 1).draw(canvas);
      return canvas.scene();
    } else if (request instanceof Request.ReadDemo) {
      return demo();
    }
    return new Description(info(), activity instanceof Levelled, activity.getClass().getName());
  }

  private OpenRun run(long id) {
    OpenRun run = runs.get(id);
    if (run == null) {
      throw new ActivityFailure(
          ActivityFailure.Kind.CANCELLED, "was stopped by an earlier failure");
    }
    return run;
  }

  private Info info() {
    if (info == null) {
      info = Objects.requireNonNull(activity.info(), "info() returned null");
    }
    return info;
  }

  private List<Level> levels(Map<String, String> options, Disk disk) {
    listed = ((Levelled) activity).levels(new LevelSetup(options, resources, disk));
    listedFor = options;
    return listed;
  }

  private static LevelList entries(List<Level> levels) {
    List<LevelList.Entry> entries = new ArrayList<>();
    for (Level level : levels) {
      entries.add(new LevelList.Entry(level.key(), level.title(), level.problem().orElse(null)));
    }
    return new LevelList(entries);
  }

  private String demo() {
    try (InputStream in = activity.getClass().getResourceAsStream("/demo.script")) {
      return in == null ? "" : TextFiles.decode(in.readNBytes(LARGEST_DEMO));
    } catch (IOException e) {
      throw new BadInput("demo.script cannot be read: " + e.getMessage());
    }
  }

  private record LevelSetup(Map<String, String> options, Resources resources, Disk disk)
      implements Setup {
    @Override
    public Image image(String resource) {
      return resources.image(resource);
    }

    @Override
    public String resource(String resource) {
      return resources.text(resource);
    }

    @Override
    public String text(String option) {
      return SessionContext.option(options, option);
    }

    @Override
    public byte[] read(String file) {
      return disk.read(file);
    }
  }
}
