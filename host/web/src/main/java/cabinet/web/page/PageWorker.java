package cabinet.web.page;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Request;
import cabinet.engine.run.Thought;
import cabinet.engine.run.Worker;
import cabinet.engine.session.DirectWorker;
import cabinet.engine.session.Heartbeat;
import org.jspecify.annotations.Nullable;

/**
 * Runs an activity on the page's one thread, and has a {@link Thinker} do its thinking. Whatever
 * the activity throws becomes a failure.
 */
final class PageWorker implements Worker {
  private final Worker direct;
  private @Nullable Thinker thinker;

  private PageWorker(Worker direct) {
    this.direct = direct;
  }

  static Playable playable(Activity activity) {
    return Playable.of(new PageWorker(new DirectWorker(activity, Runnable::run, new Heartbeat())));
  }

  @Override
  public <T> T call(Request<T> request, Disk disk) {
    Thinker thinking = thinker;
    if (thinking != null
        && ((request instanceof Request.StopThinking cancel && thinking.isAbout(cancel.run()))
            || (request instanceof Request.Stop stop && thinking.isAbout(stop.run())))) {
      thinking.cancel();
    }
    try {
      return direct.call(request, disk);
    } catch (BadInput e) {
      throw e;
    } catch (RuntimeException | Error e) {
      throw ActivityFailure.of(e);
    }
  }

  @Override
  public Thought think(Request.Think request, Disk disk, Launch launch) {
    if (request.untilDone()) {
      return call(request, disk);
    }
    Thinker thinking = thinker == null ? new Thinker() : thinker;
    thinker = thinking;
    return thinking.think(request, launch);
  }
}
