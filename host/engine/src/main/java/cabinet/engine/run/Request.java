package cabinet.engine.run;

import cabinet.api.scene.Scene;
import cabinet.engine.facts.FactSheet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Something that a {@link Worker} can be asked. Several runs of its activity may be open at once,
 * and requests tell them apart by a number that the host chooses.
 *
 * @param <T> the type of the answer
 */
public sealed interface Request<T> {
  /** Returns whether it is about a run that must have been started on the same worker. */
  default boolean needsOpenRun() {
    return !(this instanceof Describe
        || this instanceof ReadDemo
        || this instanceof ListLevels
        || this instanceof DrawLevel
        || this instanceof Start);
  }

  /** Asks what the activity declares. */
  record Describe() implements Request<Description> {}

  /** Asks for the activity's {@code demo.script}, which is empty if it has none. */
  record ReadDemo() implements Request<String> {}

  /** Asks for the levels that there are under some options. */
  record ListLevels(Map<String, String> options) implements Request<LevelList> {}

  /** Asks for the preview of one of those levels, counted from 1. */
  record DrawLevel(Map<String, String> options, int number) implements Request<Scene> {}

  /** Opens a run. */
  record Start(long run, Map<String, String> options, long seed, Memory memory)
      implements Request<Applied> {}

  /**
   * Takes steps in order, and stops at the first that is refused or ignored.
   *
   * @param drawsFor the seats whose scenes to answer with, if all are taken. That saves round trips
   */
  record Apply(long run, List<Step> steps, List<Integer> drawsFor) implements Request<Applied> {
    /** Returns whether somebody is waiting to see the steps. */
    public boolean draws() {
      return !drawsFor.isEmpty();
    }
  }

  /** Asks for a run's scene, as a seat or an onlooker sees it. */
  record Draw(long run, int seat) implements Request<Scene> {}

  /** Asks for a run's facts, of which the host's last message is one. */
  record Report(long run, @Nullable String message) implements Request<FactSheet> {}

  /**
   * Starts thinking about the present position, unless that has begun, and asks how far it has got.
   *
   * @param millis the budget of the advice
   * @param untilDone whether to answer only once there is a plan
   */
  record Think(long run, long millis, boolean untilDone) implements Request<Thought> {}

  /** Cancels a run's thinking. It answers whether there was any. */
  record StopThinking(long run) implements Request<Boolean> {}

  /** Closes a run. It answers whether the run was open. */
  record Stop(long run) implements Request<Boolean> {}

  /**
   * Closes every run and forgets the activity. A worker that loads its activity does so again for
   * the next request, so that no static field carries over. It answers whether any run was open.
   */
  record Unload() implements Request<Boolean> {}
}
