package cabinet.engine.run;

import cabinet.api.BadInput;
import org.jspecify.annotations.Nullable;

/**
 * The only way to an activity's code. Requests and answers are plain values, so the code may run on
 * the caller's thread, on a supervised thread, or in another process.
 */
public interface Worker {
  /**
   * Carries out one request, and waits for its answer.
   *
   * @param disk serves the files that the activity reads and writes meanwhile
   * @throws BadInput if the activity refuses the request
   * @throws ActivityFailure if a supervised activity crashes, hangs or exits
   */
  <T> T call(Request<T> request, Disk disk);

  /**
   * Does the same for a step that a player is waiting for. To be quick it may run the activity on
   * the caller's thread, which a hang then takes with it: whoever watches that thread gets the
   * failure, with this launch noted in it.
   */
  default Applied applyLive(Request.Apply request, Disk disk, @Nullable Launch launch) {
    return call(request, disk);
  }

  /**
   * Does the same for thinking. A worker that has no threads can play the launch's journal
   * somewhere else, and think there.
   */
  default Thought think(Request.Think request, Disk disk, Launch launch) {
    return call(request, disk);
  }
}
