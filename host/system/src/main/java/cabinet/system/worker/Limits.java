package cabinet.system.worker;

import cabinet.engine.run.Request;
import cabinet.engine.run.Status;
import cabinet.system.os.TimeLimit;

/** How long a worker's activity may take over each request. */
public interface Limits {
  /** Five seconds for one action, tick or scene, and longer for loading, starting and thinking. */
  Limits USUAL =
      new Limits() {
        @Override
        public TimeLimit of(Request<?> request) {
          if (request instanceof Request.Think think && think.untilDone()) {
            return TimeLimit.hangAfter(60_000 + Math.min(think.millis(), Status.LATEST));
          }
          boolean starts =
              request instanceof Request.Describe
                  || request instanceof Request.ListLevels
                  || request instanceof Request.Start;
          return TimeLimit.hangAfter(starts ? 15_000 : 5000);
        }
      };

  TimeLimit of(Request<?> request);
}
